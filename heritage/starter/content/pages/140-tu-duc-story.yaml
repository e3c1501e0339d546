type: troxua_articles.ArticlePage
parent: "@page:articles"
both: {cover: box, unreviewed: true, written_on: 2026-12-25}
vi:
  title: Chuyện bộ thẻ ngà của vua Tự Đức
  slug: chuyen-bo-xam-huong-vua-tu-duc
  summary: Năm mươi sáu thẻ ngà trong một chiếc hộp gỗ mun. Lật mặt sau lên, ta đọc được luật chơi; nhìn kỹ mặt trước, ta gặp một chữ phải đổi vì kiêng tên bà nội nhà vua.
  cover_caption: "Hộp gỗ mun khảm, phỏng theo lời mô tả. Hoa văn và tỉ lệ là phỏng đoán."
  body:
    - text: >-
        <p>Vua Tự Đức lên ngôi tháng 11 năm 1847.[^tu-duc-wikipedia] Khu lăng ông cho xây trong
        những năm 1864–1867 không chỉ dành cho ngày nằm xuống: sinh thời, nhà vua vẫn lên đó nghỉ
        dài ngày, lấy điện Hòa Khiêm làm nơi ở.[^seasite-tombs] Sau khi vua mất, trong điện vẫn lưu
        giữ bộ đầu hồ và bộ xăm hường.[^bao-tang-co-vat-2017]</p>
    - timeline:
        title: "Nhà vua, khu lăng và bộ thẻ"
        events:
          - {when: "1847–1883", what: "Vua Tự Đức trị vì.[^tu-duc-wikipedia]"}
          - {when: "1864–1867", what: "Nhà vua cho xây khu lăng, trong đó có điện Hòa Khiêm.[^seasite-tombs]"}
          - {when: "2016", what: "Trần Đức Anh Sơn mô tả bộ thẻ, khi ấy bày trong điện.[^tran-duc-anh-son-2016]"}
    - text: >-
        <h2>Thẻ còn, thẻ mất</h2>
        <p>Theo bài viết năm 2016 của Trần Đức Anh Sơn, bộ thẻ còn 56 trong số 63 chiếc. Bảy chiếc
        đã mất đều là thẻ nhỏ: hai Tú tài, bốn Cử nhân, một Tiến sĩ. Trong số còn lại, 42 chiếc lành
        lặn, bốn chiếc khuyết vì ngà mục, mười chiếc mòn và vênh vì dùng
        nhiều.[^tran-duc-anh-son-2016] Vết mòn ấy cho thấy đây không phải món đồ làm ra chỉ để
        ngắm.</p>
    - object: {object: "@page:tu-duc-set", view: set}
    - text: >-
        <p>Thẻ nào cũng là một thanh ngà mỏng, đầu mang dáng bầu rượu hai eo. Học vị lên thì thẻ lớn
        theo, từ Tú tài dài 18,7 cm, rộng 1,9 cm đến Trạng nguyên dài 26 cm, rộng 3,2 cm. Màu chữ
        cũng giúp nhận mặt thẻ: Tú tài toàn xanh, Cử nhân toàn đỏ, từ Tiến sĩ trở lên thì xen cả hai
        màu. Bảng nhãn và Thám ba bằng nhau cả cỡ lẫn điểm, nhưng một thẻ mở đầu bằng chữ đỏ, thẻ
        kia bằng chữ xanh.</p>
        <h2>Luật chơi ở mặt sau</h2>
        <p>Mặt trước ghi học vị và số <i>chú</i> 注, tức số điểm. Mặt sau ghi phải đổ ra thế nào mới
        được thẻ, và đây là nét riêng so với các bộ khác ở Huế. Thẻ Tú tài chỉ cần ba chữ 一紅得, “một
        hường thì được”. Thẻ Trạng nguyên cần đến sáu vế.[^tran-duc-anh-son-2016] Mời bạn chọn từng
        vế để đọc, và để ý xem vế nào dùng động từ gì.</p>
    - tally: {object: "@page:tu-duc-set", kind: trang-nguyen}
    - ruling: >-
        <p>Với tứ hường, thẻ dùng chữ “đắc” 得, nghĩa là được; với ngũ tử và tứ hường hợp xảo, thẻ
        dùng chữ “đoạt” 奪, nghĩa là giành lấy. Chúng tôi cho rằng các vế được khắc theo thứ tự từ
        thấp lên cao, nên dựa vào đó, cùng các chú thích của Trần Đức Anh Sơn, để phân hơn kém khi
        cướp trạng. Đây chỉ là suy luận của chúng tôi.</p>
    - inscription:
        title: "Đọc từng chữ ở mặt sau thẻ Trạng nguyên"
        phrases:
          - {han: "四紅得", reading: "tứ hường đắc", meaning: "Bốn mặt tứ thì được thẻ này.", combination: "tu-huong"}
          - {han: "五子一色奪", reading: "ngũ tử nhất sắc đoạt", meaning: "Năm hột cùng mặt thì đoạt thẻ này.", combination: "ngu-tu"}
          - {han: "四紅合巧奪", reading: "tứ hường hợp xảo đoạt", meaning: "Tứ hường cáp thì đoạt thẻ này.", combination: "tu-huong-cap-chinh"}
          - {han: "五紅奪三魁", reading: "ngũ hường đoạt tam khôi", meaning: "Năm mặt tứ thì đoạt cả ba thẻ cao nhất.", combination: "ngu-huong"}
          - {han: "六合奪盡籌", reading: "lục hợp đoạt tận trù", meaning: "Sáu hột cùng mặt thì đoạt hết thẻ.", combination: "luc-phu"}
          - {han: "六紅收全局", reading: "lục hường thu toàn cuộc", meaning: "Sáu mặt tứ thì thắng cả cuộc chơi.", combination: "luc-phu-huong"}
        caption: "Chọn chữ 奪, “đoạt”, để thấy bốn chỗ dùng chữ này. Ở đây mỗi vế một cột; trên thẻ, chữ khắc thành hai dòng.[^tran-duc-anh-son-2016]"
    - text: >-
        <h2>Dấu ấn hoàng gia</h2>
        <p>Chỗ lẽ ra là Thám hoa, người thợ khắc Thám ba 探葩, vì Hoa là <a linktype="page"
        id="@page:name-taboos">tên húy của bà nội nhà vua</a>. Trần Đức Anh Sơn xem sự cẩn trọng ấy
        là bằng chứng bộ thẻ được làm cho vua và hoàng gia.</p>
        <p>Chiếc hộp cũng công phu không kém. Trên nền gỗ mun, người thợ khảm cả xà cừ lẫn ngà. Từ
        Tú tài đến Hội nguyên, mỗi loại thẻ một ngăn; ba thẻ tam khôi ở chung ngăn thứ năm. Sáu hột
        có riêng một hộc kéo, giấu sát đáy về bên trái.[^tran-duc-anh-son-2016] Ai làm ra bộ thẻ và
        làm năm nào thì tài liệu không cho biết.</p>
    - object: {object: "@page:tu-duc-set", view: summary}
  sources:
    - citation: {source: "@source:tu-duc-wikipedia", note: "Tiếng Anh."}
    - citation: {source: "@source:seasite-tombs", note: "Tiếng Anh."}
    - citation: {source: "@source:bao-tang-co-vat-2017", note: "Tiếng Anh."}
    - citation: {source: "@source:tran-duc-anh-son-2016"}
en:
  title: The story of the emperor’s set
  slug: the-emperors-set
  summary: Emperor Tự Đức’s xăm hường set has 56 ivory tallies in an ebony box. The rules are carved on their backs, and one word was changed out of respect for his grandmother.
  cover_caption: "The ebony box, drawn from a written description. Its decoration and proportions are our guess."
  body:
    - text: >-
        <p>Tự Đức became emperor in November 1847.[^tu-duc-wikipedia] He built his own tomb between
        1864 and 1867, and used it while he was alive. He often stayed there for a long time, in the
        Hòa Khiêm hall.[^seasite-tombs] After he died, two games were kept in the hall: xăm hường,
        and <i>đầu hồ</i>, in which sticks are thrown into a vase.[^bao-tang-co-vat-2017]</p>
    - timeline:
        title: "The emperor, his tomb and his set"
        events:
          - {when: "1847–1883", what: "Tự Đức reigns.[^tu-duc-wikipedia]"}
          - {when: "1864–1867", what: "He builds his tomb, with its Hòa Khiêm hall.[^seasite-tombs]"}
          - {when: "2016", what: "Trần Đức Anh Sơn describes the set, which is on show in the hall.[^tran-duc-anh-son-2016]"}
    - text: >-
        <h2>What is left</h2>
        <p>A full set has 63 tallies, the flat sticks that players win. In 2016 Trần Đức Anh Sơn
        reported that 56 were left. The seven lost tallies are all of low value: two Tú tài (1
        point), four Cử nhân (2 points) and one Tiến sĩ (4 points). Of the 56, 42 are in good
        condition, four have partly decayed, and ten are worn and bent from long
        use.[^tran-duc-anh-son-2016] So the set was not just for show: people played with it.</p>
    - object: {object: "@page:tu-duc-set", view: set}
    - text: >-
        <p>Each tally is a thin strip of ivory. Its top is shaped like a gourd, a fruit once used as
        a wine bottle. The higher the degree, the larger the tally: from 18.7 by 1.9 cm for a Tú tài
        to 26 by 3.2 cm for Trạng nguyên, the top scholar. The colours differ too. The words on a Tú
        tài are all blue, those on a Cử nhân are all red, and the higher tallies use both colours.
        The second and third highest, Bảng nhãn and Thám ba, have the same size and value. But the
        first character is red on Bảng nhãn, and blue on Thám ba.</p>
        <h2>The rules are on the back</h2>
        <p>The front of each tally gives a degree and its value in <i>chú</i> 注, or points. The back
        says which throw wins it, and this makes the set different from others in Huế. The Tú tài
        needs only three characters: 一紅得, “one red wins it”. The Trạng nguyên lists six
        throws.[^tran-duc-anh-son-2016] Choose each phrase below to read it, and notice which verb
        it uses.</p>
    - tally: {object: "@page:tu-duc-set", kind: trang-nguyen}
    - ruling: >-
        <p>The carving says that four 4s “get” the tally (得). For the next two throws it uses a
        stronger word, “seize” (奪). These are five of a kind, and four 4s with two other dice that
        add up to 4. We think that the carving lists the throws from lowest to highest. We use that
        order, with Trần Đức Anh Sơn’s notes, to decide who can steal the top tally from another
        player. This is only our own reading.</p>
    - inscription:
        title: "The top tally’s back, character by character"
        phrases:
          - {han: "四紅得", reading: "tứ hường đắc", meaning: "Four 4s get this tally.", combination: "tu-huong"}
          - {han: "五子一色奪", reading: "ngũ tử nhất sắc đoạt", meaning: "Five of a kind seize it.", combination: "ngu-tu"}
          - {han: "四紅合巧奪", reading: "tứ hường hợp xảo đoạt", meaning: "Four 4s with a neat fit seize it.", combination: "tu-huong-cap-chinh"}
          - {han: "五紅奪三魁", reading: "ngũ hường đoạt tam khôi", meaning: "Five 4s seize the top three tallies.", combination: "ngu-huong"}
          - {han: "六合奪盡籌", reading: "lục hợp đoạt tận trù", meaning: "Six of a kind seize all the tallies.", combination: "luc-phu"}
          - {han: "六紅收全局", reading: "lục hường thu toàn cuộc", meaning: "Six 4s take the whole game.", combination: "luc-phu-huong"}
        caption: "Choose 奪, “seize”, to see its four uses. Each phrase has a column here; on the tally they run in two lines.[^tran-duc-anh-son-2016]"
    - text: >-
        <h2>Signs of a royal owner</h2>
        <p>The third highest tally is usually called Thám hoa. This set says Thám ba 探葩, because Hoa
        was <a linktype="page" id="@page:name-taboos">the name of the emperor’s grandmother</a>, and
        people were not allowed to use it. For Trần Đức Anh Sơn, this shows that the set was made
        for the royal family.</p>
        <p>The box was made with the same care. It is ebony, decorated with mother-of-pearl and
        ivory. Each of the four lower kinds of tally has its own compartment, and the top three
        share a fifth. The dice have a small drawer, hidden at the bottom on the
        left.[^tran-duc-anh-son-2016] Our source does not say who made the set, or in which
        year.</p>
    - object: {object: "@page:tu-duc-set", view: summary}
  sources:
    - citation: {source: "@source:tu-duc-wikipedia"}
    - citation: {source: "@source:seasite-tombs"}
    - citation: {source: "@source:bao-tang-co-vat-2017"}
    - citation: {source: "@source:tran-duc-anh-son-2016", note: "In Vietnamese."}
