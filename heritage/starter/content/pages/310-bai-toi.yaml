type: troxua_articles.ArticlePage
parent: "@page:cards"
both: {cover: bai-toi, unreviewed: true, written_on: 2026-12-25}
vi:
  title: Bài tới, ba mươi cặp bài xứ Huế
  slug: bai-toi
  summary: Con voi, con gà, học trò, thái tử. Bộ bài dài và hẹp của người Huế gọi từng quân bằng tên, và xưa kia in từ những bản gỗ ở làng Địa Linh.
  cover_caption: "Quân bài vẽ đúng tỉ lệ. Chúng tôi chưa có tư liệu về hình in, nên mặt bài chỉ ghi tên quân."
  body:
    - text: >-
        <p>Ai thắng thì hô “tới!”, và tiếng hô ấy thành tên của cả bộ bài.[^tap-chi-du-lich] Quân
        bài tới dài 12 cm mà chỉ rộng 3 cm.[^tran-duc-anh-son-2015] Mặt trước là hình in theo lối
        mộc bản, mặt sau bồi bìa đỏ hoặc xanh.[^heritage-bai-choi]</p>
    - text: >-
        <h2>Ba pho và ba cặp yêu</h2>
        <p>Cả bộ có 30 cặp, tức 60 quân. Phần lớn xếp vào ba <i>pho</i> là văn, vạn và sách; ba cặp
        còn lại gọi là <i>yêu</i>.[^tran-duc-anh-son-2015] Có tên quân kèm con số, như sáu tiền, tám
        cẳng. Nhiều tên khác nôm na như lời ăn tiếng nói hằng ngày: nghèo, rún, đỏ mỏ.</p>
    - deck:
        caption: Mỗi ô là một cặp bài, xếp theo thứ tự trong các tài liệu. Lời giải nghĩa chỉ nói về tên gọi, không tả hình in trên quân bài.
        suits:
          - name: Pho văn
            cards:
              - {name: "gối", note: "thuộc pho văn. Nghĩa thường ngày: cái gối."}
              - {name: "trường hai", note: "thuộc pho văn. Trong tên có số hai."}
              - {name: "trường ba", note: "thuộc pho văn. Trong tên có số ba."}
              - {name: "voi", note: "thuộc pho văn. Nghĩa thường ngày: con voi."}
              - {name: "rún", note: "thuộc pho văn. Nghĩa thường ngày: cái rốn."}
              - {name: "sáu tiền", note: "thuộc pho văn. Nghĩa thường ngày: sáu đồng tiền."}
              - {name: "liễu", note: "thuộc pho văn. Nghĩa thường ngày: cây liễu."}
              - {name: "tám tiền", note: "thuộc pho văn. Nghĩa thường ngày: tám đồng tiền."}
              - {name: "xe", note: "thuộc pho văn. Nghĩa thường ngày: chiếc xe."}
          - name: Pho vạn
            cards:
              - {name: "học trò", note: "thuộc pho vạn. Nghĩa thường ngày: người đi học."}
              - {name: "tám cẳng", note: "thuộc pho vạn. Nghĩa thường ngày: tám cái chân."}
              - {name: "ba đấu", note: "thuộc pho vạn. Trong tên có số ba."}
              - {name: "xơ", note: "thuộc pho vạn. Chúng tôi chưa rõ nghĩa của tên này."}
              - {name: "quăn", note: "thuộc pho vạn. Nghĩa thường ngày: cong, xoăn lại."}
              - {name: "nhọn", note: "thuộc pho vạn. Nghĩa thường ngày: có đầu như mũi kim."}
              - {name: "bông", note: "thuộc pho vạn. Nghĩa thường ngày: hoa."}
              - {name: "thầy", note: "thuộc pho vạn. Nghĩa thường ngày: người dạy học."}
              - {name: "", note: "Cặp bài thứ ba mươi. Các nguồn đều chỉ kể tám tên cho pho vạn, nên chỗ này để trống."}
          - name: Pho sách
            cards:
              - {name: "nọc đượng", note: "thuộc pho sách. Chúng tôi chưa rõ nghĩa của tên này."}
              - {name: "nghèo", note: "thuộc pho sách. Nghĩa thường ngày: túng thiếu."}
              - {name: "gà", note: "thuộc pho sách. Nghĩa thường ngày: con gà."}
              - {name: "gióng", note: "thuộc pho sách. Chúng tôi chưa rõ nghĩa của tên này."}
              - {name: "dày", note: "thuộc pho sách. Trong lời nói thường ngày, từ này trái nghĩa với “mỏng”."}
              - {name: "sáu hột", note: "thuộc pho sách. Nghĩa thường ngày: sáu hạt."}
              - {name: "sưa", note: "thuộc pho sách. Nghĩa thường ngày: thưa."}
              - {name: "tám giây", note: "thuộc pho sách. Trong tên có số tám."}
              - {name: "đỏ mỏ", note: "thuộc pho sách. Nghĩa thường ngày: cái mỏ màu đỏ."}
          - name: Các quân yêu
            cards:
              - {name: "ông ầm", note: "là một trong ba cặp yêu. Chúng tôi chưa rõ nghĩa của tên này."}
              - {name: "thái tử", note: "là một trong ba cặp yêu. Nghĩa thường ngày: người con được chọn nối ngôi vua."}
              - {name: "bạch tuyết", note: "là một trong ba cặp yêu. Nghĩa thường ngày: tuyết trắng."}
    - text: >-
        <p>Đếm kỹ thì chỉ được 29 tên. Pho văn và pho sách đều đủ chín, riêng pho vạn mới có tám.
        Bài của Trần Đức Anh Sơn và các bài báo chúng tôi tìm được đều thiếu đúng chỗ
        ấy,[^tran-duc-anh-son-2015][^ngay-nay-bai-toi] nên ô thứ ba mươi đành chờ người biết chỉ
        giúp.</p>
    - bars:
        title: "Số tên bài chúng tôi biết"
        bars:
          - {name: "Pho văn", amount: 9}
          - {name: "Pho vạn", amount: 8}
          - {name: "Pho sách", amount: 9}
          - {name: "Các quân yêu", amount: 3}
        caption: "Pho vạn kém hai pho kia một tên.[^tran-duc-anh-son-2015]"
    - text: >-
        <h2>Một bộ bài, nhiều lối chơi</h2>
        <p>Cũng sáu mươi quân ấy, người ta còn chơi bài ghế, bài thai, bài nọc, bài phu, bài đôi, và
        nhiều hơn cả là <a linktype="page" id="@page:bai-choi">bài chòi</a>.[^ngay-nay-bai-toi] Luật
        của một ván bài tới thì chúng tôi chưa tìm được bản ghi chép nào đủ tin cậy để thuật
        lại.</p>
        <h2>Nghề in bài ở Địa Linh</h2>
        <p>Làng Địa Linh từng có nhiều nhà làm bài, bán đi khắp miền Trung.[^ngay-nay-bai-toi] Theo
        lối cũ, người thợ xén giấy cho vừa khuôn gỗ, in bằng mực xạ, phơi nắng, rồi mới cắt rời từng
        quân và dán lưng giấy đỏ. Công thì nhiều mà lời lãi chẳng bao nhiêu, nên các nhà lần lượt bỏ
        nghề.[^ba-doi-lam-bai-toi]</p>
        <p>Bà Ngô Thị Tuyết thì không bỏ. Từ năm 14 tuổi, bà đã theo nghề ông nội truyền lại; đầu
        năm 2018, ở tuổi 65, bà vẫn làm bài bán Tết.[^van-hoa-hue-2018] Một phóng sự cho biết cả
        làng chỉ còn nhà bà theo nghề, và để kịp hàng, bà đã chuyển sang in qua bản phim, lấy mẫu từ
        chính những bản gỗ cũ.[^ba-doi-lam-bai-toi]</p>
    - text: >-
        <h2>Chơi với những cái tên ấy</h2>
        <p>Vì thiếu luật, trang này chưa có ván bài tới hay hội bài chòi nào theo lối Huế. Nhưng bạn
        sẽ gặp lại nhiều tên quen, như sáu tiền, đỏ mỏ, thái tử, trong bài chòi Hội An. Đó là một
        trò khác, với bộ bài khác, và bạn chơi thử được ngay.</p>
    - bai_choi_card: {card: hoi-an/do-mo}
    - button: {label: Chơi bài chòi theo lối Hội An, game: "games:bai-choi"}
  sources:
    - citation: {source: "@source:tap-chi-du-lich"}
    - citation: {source: "@source:tran-duc-anh-son-2015"}
    - citation: {source: "@source:heritage-bai-choi", note: "Tiếng Anh."}
    - citation: {source: "@source:ngay-nay-bai-toi"}
    - citation: {source: "@source:ba-doi-lam-bai-toi"}
    - citation: {source: "@source:van-hoa-hue-2018"}
en:
  title: Bài tới, the playing cards of Huế
  slug: bai-toi
  summary: Huế’s traditional cards are long and narrow, and each has a name, such as Elephant, Chicken or Crown Prince. They were printed from wooden blocks in the village of Địa Linh.
  cover_caption: "The cards, drawn in their real shape. We have no record of the printed pictures, so each card shows only its name."
  body:
    - text: >-
        <p>The winner of a game calls out <i>“Tới!”</i>, “I’m there!”. That is why these cards
        (<i>bài</i>) are called bài tới.[^tap-chi-du-lich] A bài tới card is 12 cm long and only 3
        cm wide.[^tran-duc-anh-son-2015] The front has a picture in the style of a woodblock print,
        and the back is red or blue.[^heritage-bai-choi]</p>
    - text: >-
        <h2>Three suits and three extra pairs</h2>
        <p>There are 30 pairs, or 60 cards. Most belong to three suits, or <i>pho</i>, called văn,
        vạn and sách. Three pairs belong to no suit, and are called
        <i>yêu</i>.[^tran-duc-anh-son-2015] Some names have a number in them, like Six Coins and
        Eight Legs. Many others are everyday words: Poor, Navel, Red Beak.</p>
    - deck:
        caption: Each card here stands for a pair, in the order that our sources list them. We give the meanings of the names, which may not describe the pictures.
        suits:
          - name: The văn suit
            cards:
              - {name: "gối", note: "means “pillow” in everyday speech."}
              - {name: "trường hai", note: "includes the word hai, which means “two”."}
              - {name: "trường ba", note: "includes the word ba, which means “three”."}
              - {name: "voi", note: "means “elephant” in everyday speech."}
              - {name: "rún", note: "means “navel” in everyday speech."}
              - {name: "sáu tiền", note: "means “six coins” in everyday speech."}
              - {name: "liễu", note: "means “willow” in everyday speech."}
              - {name: "tám tiền", note: "means “eight coins” in everyday speech."}
              - {name: "xe", note: "means “cart” in everyday speech."}
          - name: The vạn suit
            cards:
              - {name: "học trò", note: "means “pupil” in everyday speech."}
              - {name: "tám cẳng", note: "means “eight legs” in everyday speech."}
              - {name: "ba đấu", note: "includes the word ba, which means “three”."}
              - {name: "xơ", note: "is a name whose meaning we do not know."}
              - {name: "quăn", note: "means “curly” in everyday speech."}
              - {name: "nhọn", note: "means “pointed” in everyday speech."}
              - {name: "bông", note: "means “flower” in everyday speech."}
              - {name: "thầy", note: "means “teacher” in everyday speech."}
              - {name: "", note: "The thirtieth pair. Our sources give only eight names for this suit, so its place is left empty."}
          - name: The sách suit
            cards:
              - {name: "nọc đượng", note: "is a name whose meaning we do not know."}
              - {name: "nghèo", note: "means “poor” in everyday speech."}
              - {name: "gà", note: "means “chicken” in everyday speech."}
              - {name: "gióng", note: "is a name whose meaning we do not know."}
              - {name: "dày", note: "means “thick” in everyday speech."}
              - {name: "sáu hột", note: "means “six seeds” in everyday speech."}
              - {name: "sưa", note: "means “sparse” in everyday speech."}
              - {name: "tám giây", note: "includes the word tám, which means “eight”."}
              - {name: "đỏ mỏ", note: "means “red beak” in everyday speech."}
          - name: The yêu cards
            cards:
              - {name: "ông ầm", note: "is a name whose meaning we do not know."}
              - {name: "thái tử", note: "means “crown prince” in everyday speech."}
              - {name: "bạch tuyết", note: "means “white snow” in everyday speech."}
    - text: >-
        <p>There are 30 pairs, but we have only 29 names. The văn and sách suits have nine each, but
        vạn has eight. Neither Trần Đức Anh Sơn’s article nor the news reports that we found give
        the ninth,[^tran-duc-anh-son-2015][^ngay-nay-bai-toi] so we have left its place empty.</p>
    - bars:
        title: "The names that we know"
        bars:
          - {name: "The văn suit", amount: 9}
          - {name: "The vạn suit", amount: 8}
          - {name: "The sách suit", amount: 9}
          - {name: "The yêu cards", amount: 3}
        caption: "Vạn has one name fewer than the other two suits.[^tran-duc-anh-son-2015]"
    - text: >-
        <h2>One pack, many games</h2>
        <p>The same sixty cards are used for several other games: bài ghế, bài thai, bài nọc, bài
        phu, bài đôi and, most of all, <a linktype="page" id="@page:bai-choi">bài
        chòi</a>.[^ngay-nay-bai-toi] We have not yet found a reliable description of how bài tới
        itself is played.</p>
        <h2>The printers of Địa Linh</h2>
        <p>Many families in Địa Linh village once made the cards, and sold them all over central
        Vietnam.[^ngay-nay-bai-toi] They cut paper to fit a carved wooden block, printed it in black
        ink and dried it in the sun. Then they cut out the cards and glued red paper to the backs.
        It was slow work that earned little, and one family after another gave it
        up.[^ba-doi-lam-bai-toi]</p>
        <p>One woman, Ngô Thị Tuyết, did not give up. The craft was passed down from her
        grandfather, and she began at the age of 14. Early in 2018, aged 65, she was still making
        cards for Tết, the lunar new year.[^van-hoa-hue-2018] One report says that her family is the
        last in the village to make them. To work faster, she had started to print with a film
        stencil, using designs from the old blocks.[^ba-doi-lam-bai-toi]</p>
    - text: >-
        <h2>Play with some of these names</h2>
        <p>Without their rules, we cannot offer you bài tới, or Huế’s own bài chòi. But you will
        meet Six Coins, Red Beak and Crown Prince again in the bài chòi of Hội An. That is a
        different game with a different deck, and you can play it now.</p>
    - bai_choi_card: {card: hoi-an/do-mo}
    - button: {label: Play Hội An’s bài chòi, game: "games:bai-choi"}
  sources:
    - citation: {source: "@source:tap-chi-du-lich", note: "In Vietnamese."}
    - citation: {source: "@source:tran-duc-anh-son-2015", note: "In Vietnamese."}
    - citation: {source: "@source:heritage-bai-choi"}
    - citation: {source: "@source:ngay-nay-bai-toi", note: "In Vietnamese."}
    - citation: {source: "@source:ba-doi-lam-bai-toi", note: "In Vietnamese."}
    - citation: {source: "@source:van-hoa-hue-2018", note: "In Vietnamese."}
