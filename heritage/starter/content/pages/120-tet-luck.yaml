type: troxua_articles.ArticlePage
parent: "@page:articles"
both: {cover: tet, unreviewed: true, written_on: 2026-12-25}
vi:
  title: Thử vận đầu năm
  slug: thu-van-dau-nam
  summary: Ngày Tết, người Huế đổ xăm hường để xem năm mới hên hay xui. Lạ một điều, thế đẹp nhất lại là thế khiến người ta lo nhất.
  cover_caption: "Cành mai bên chiếc tô ngày Tết, chỉ để minh họa."
  body:
    - text: >-
        <p>Trước chiếc tô xăm hường, ông nội chơi đã mấy chục cái Tết cũng chẳng hơn gì đứa cháu mới
        biết đếm. Chẳng có nước nào để tính, cũng chẳng có gì phải giấu; hột rời tay rồi thì chỉ còn
        biết chờ. Chính vì không ai sắp đặt được nên trò này rất hợp để hỏi chuyện may rủi.</p>
    - text: >-
        <h2>Chơi xuân, xem vận</h2>
        <p>Theo Trần Đức Anh Sơn, với người Huế, ván xăm hường đầu xuân là cuộc vui mà cũng là quẻ
        bói cho cả năm. Chuyện ăn thua xếp sau. Ông đoán rằng chính vẻ hiền hòa ấy hợp với tính
        người cố đô, nhờ vậy mà trò chơi sống lâu.[^tran-duc-anh-son-2016] Tết Đinh Dậu 2017, khách
        vào Đại Nội ngày mồng Một còn được xem chơi trò này ở phía sau điện Thái
        Hòa.[^tro-choi-tet-2017]</p>
        <p>Chúng tôi không tìm thấy tài liệu nào gán cho mỗi thế một lời đoán, nên cũng không tự đặt
        ra. Bạn cứ đổ một lượt, rồi hiểu theo ý mình.</p>
    - roller: null
    - text: >-
        <h2>Khi may quá hóa lo</h2>
        <p>Tài liệu chỉ chép rõ một điềm, và đó lại là điềm gở của lượt đổ may nhất. Sáu mặt tứ cùng
        ngửa, tức lục phú hường, thì lấy trọn bộ thẻ, điểm lại nhân đôi. Vậy mà gặp nó ngày đầu năm,
        người đổ thường khó vui cho trọn: lên tới đỉnh rồi thì chỉ còn đường
        xuống.[^tran-duc-anh-son-2016]</p>
    - combination: luc-phu-huong
    - text: >-
        <h2>Đổ ra sao mới là hên?</h2>
        <p>Về tay không một lượt thì chưa có gì phải buồn, còn lục phú hường thì hiếm đến mức chẳng
        mấy ai phải lo. Biểu đồ dưới đây do chúng tôi tính từ 46.656 khả năng khi đổ sáu hột.</p>
    - bars:
        title: "Trung bình mỗi kết quả ra mấy lần?"
        bars:
          - {name: "Nhất hường", amount: 17400, words: "37 lần trong 100 lượt"}
          - {name: "Không được thẻ nào", amount: 14010, words: "30 lần trong 100 lượt"}
          - {name: "Nhị hường", amount: 9210, words: "20 lần trong 100 lượt"}
          - {name: "Tam hường", amount: 2400, words: "5 lần trong 100 lượt"}
          - {name: "Một thế được Trạng nguyên (không kể lục phú)", amount: 555, words: "1 lần trong 84 lượt"}
          - {name: "Lục phú hường", amount: 1, words: "1 lần trong 46.656 lượt"}
        caption: "Thanh cuối cùng dù chỉ là một vạch mảnh vẫn còn dài hơn tỉ lệ thật. Các thế còn lại chiếm chừng 7 lần trong 100 lượt."
    - quiz:
        question: Mồng Một, bạn đổ ba lượt liền không được thẻ nào. Lượt thứ tư sẽ ra sao?
        options:
          - {text: "Dễ được thẻ hơn, vì đã xui đủ rồi", correct: false, why: "Hột không nhớ các lượt trước, nên cũng không biết đền bù."}
          - {text: "Khó được thẻ hơn, vì vận đang xuống", correct: false, why: "Cứ chừng 37 người thì có một người mở đầu bằng ba lượt trắng tay. Lượt sau của họ vẫn như của mọi người."}
          - {text: "Vẫn như mọi lượt", correct: true, why: "Lượt nào cũng vậy, khả năng ra một thế có thưởng là khoảng 70%."}
  sources:
    - citation: {source: "@source:tran-duc-anh-son-2016"}
    - citation: {source: "@source:tro-choi-tet-2017"}
en:
  title: Testing your luck at New Year
  slug: trying-the-years-luck
  summary: At Tết, the lunar new year, people in Huế throw the dice to see whether the year will be lucky. Strangely, the best throw is the one that worries them most.
  cover_caption: "Mai blossom, the flower of Tết, beside the bowl. The scene is imagined."
  body:
    - text: >-
        <p>In xăm hường, a grandfather who has played for decades has no advantage over a child who
        has just learnt to count. There is nothing to plan and nothing to hide. You drop the dice
        and wait. Because nobody can control the result, the game is a good way to test your
        luck.</p>
    - text: >-
        <h2>Fun, and a look at the year ahead</h2>
        <p>Trần Đức Anh Sơn writes that people in Huế play at Tết for two reasons: to have fun, and
        to see what luck the year will bring. Winning matters less. He thinks that such a gentle
        game may suit the character of Huế’s people, and that this is why it has
        lasted.[^tran-duc-anh-son-2016] On the first day of Tết in 2017, visitors to the Imperial
        City, Huế’s old palace, could see it played behind the Thái Hòa
        hall.[^tro-choi-tet-2017]</p>
        <p>We have found no source that says what each throw means for your future, and we have not
        invented any meanings. Throw once, and decide for yourself.</p>
    - roller: null
    - text: >-
        <h2>Too much good luck</h2>
        <p>Our source gives a meaning for only one throw. Six 4s, called lục phú hường, win every
        tally (prize stick) in the game, at double value. But a person who throws them at New Year
        is often more worried than pleased. People believe that bad luck will follow the greatest
        good luck.[^tran-duc-anh-son-2016]</p>
    - combination: luc-phu-huong
    - text: >-
        <h2>What is a lucky throw?</h2>
        <p>Do not worry if a throw wins nothing, because that is common. Six 4s are so rare that few
        people will ever see them. We calculated this chart from the 46,656 ways in which six dice
        can fall.</p>
    - bars:
        title: "How often, on average"
        bars:
          - {name: "One 4 (nhất hường)", amount: 17400, words: "37 throws in 100"}
          - {name: "No prize", amount: 14010, words: "30 throws in 100"}
          - {name: "Two 4s (nhị hường)", amount: 9210, words: "20 throws in 100"}
          - {name: "Three 4s (tam hường)", amount: 2400, words: "5 throws in 100"}
          - {name: "A throw for the top tally, Trạng nguyên (not counting six of a kind)", amount: 555, words: "1 throw in 84"}
          - {name: "Six 4s (lục phú hường)", amount: 1, words: "1 throw in 46,656"}
        caption: "Even as a thin line, the last bar is drawn too long. All the other combinations make up about 7 throws in 100."
    - quiz:
        question: On New Year’s Day, your first three throws win nothing. What is true of your fourth throw?
        options:
          - {text: "It is more likely to win, because you have had enough bad luck", correct: false, why: "Dice do not remember earlier throws, so bad luck does not bring good luck."}
          - {text: "It is less likely to win, because you are unlucky today", correct: false, why: "About one player in 37 wins nothing in the first three throws. Their next throw has the same chance as anyone’s."}
          - {text: "It is like any other throw", correct: true, why: "Every throw has about seven chances in ten of winning something."}
  sources:
    - citation: {source: "@source:tran-duc-anh-son-2016", note: "In Vietnamese."}
    - citation: {source: "@source:tro-choi-tet-2017", note: "In Vietnamese."}
