type: troxua_articles.ArticlePage
parent: "@page:articles"
both: {cover: set, unreviewed: true, written_on: 2026-12-25}
vi:
  title: Xăm hường là gì?
  slug: xam-huong-la-gi
  summary: Sáu hột súc sắc, một chiếc tô sứ và 63 chiếc thẻ đủ để người Huế mở cả một khoa thi ngay trên chiếu Tết.
  cover_caption: "Chiếc tô, sáu hột và bảy loại thẻ. Hình chỉ để minh họa, không chép theo hiện vật nào."
  body:
    - text: >-
        <p>Đi thi ngày xưa phải mất nhiều năm đèn sách. Chơi xăm hường thì chỉ cần một cái thả tay:
        sáu hột súc sắc rơi xuống lòng tô, leng keng một hồi rồi nằm yên, và người đổ biết ngay mình
        đỗ Tú tài, đỗ Trạng nguyên hay phải chờ lượt sau. Phần thưởng là những chiếc thẻ khắc tên
        học vị. Hết thẻ thì tan cuộc.</p>
    - throws:
        title: "Càng nhiều mặt tứ, đỗ càng cao"
        throws:
          - {dice: "462352", note: "Một mặt tứ: đỗ Tú tài."}
          - {dice: "446325", note: "Hai mặt tứ: đỗ Cử nhân."}
          - {dice: "444632", note: "Ba mặt tứ: đỗ Hội nguyên."}
    - text: >-
        <h2>Cái tên mang dấu kỵ húy</h2>
        <p><i>Xăm</i> là cái thẻ, gốc ở chữ 籤. <i>Hường</i> chính là <i>hồng</i> 紅, màu son của mặt
        tứ (mặt bốn chấm), mặt được mong đợi nhất. Theo nhà nghiên cứu Trần Đức Anh Sơn, vua Tự Đức
        tên là Hồng Nhậm 洪任; hai chữ hồng viết khác nhau nhưng cùng một âm, nên người ta phải nói
        trại đi. Lệ kiêng đã qua từ lâu, tiếng “hường” thì ở lại.[^tran-duc-anh-son-2016]</p>
    - inscription:
        title: "Tên trò chơi, và tên vua"
        phrases:
          - {han: "籤紅", reading: "xăm hường", meaning: "Cái thẻ và màu đỏ: hai chữ làm nên tên trò chơi."}
          - {han: "洪任", reading: "Hồng Nhậm", meaning: "Tên vua Tự Đức. Chữ đầu viết khác chữ “đỏ”, nhưng cùng âm hồng."}
        caption: "Hai chữ hồng, một âm đọc.[^tran-duc-anh-son-2016]"
    - text: >-
        <h2>Từ trong cung ra ngoài phố</h2>
        <p>Trò chơi được cho là có gốc Trung Hoa. Năm 1893, học giả Mỹ Stewart Culin đã ghi lại trò
        狀元籌 của vùng Quảng Đông, cũng 63 thẻ, cũng những học vị và mức điểm ấy.[^culin-1893] Ở Huế,
        hoàng cung chơi trước, các phủ đệ và nhà quan chơi theo, sau cùng mới đến nhà dân.</p>
        <p>Nhìn bộ thẻ có thể đoán được gia cảnh: nhà sang dùng ngà voi, nhà thường dùng xương hay
        cật tre. Còn chiếc tô thì quý ở tiếng ngân, mà về khoản này, đồ men lam đời Minh, đời Thanh
        được chuộng hơn cả.[^tran-duc-anh-son-2016]</p>
        <h2>Một khoa thi thu nhỏ</h2>
        <p>Bảy loại thẻ xếp thành nấc thang khoa bảng; học vị càng cao, thẻ càng dài và càng hiếm.
        Có đến 32 thẻ Tú tài, nhưng chỉ một thẻ Trạng nguyên. Điểm chia rất đều: nếu tính Bảng nhãn
        và Thám hoa chung một hạng thì hạng nào cộng lại cũng vừa 32
        điểm.[^bao-tang-co-vat-2017]</p>
    - drawing: {drawing: tallies, caption: "Bảy loại thẻ, theo kích thước và màu mực của bộ xăm hường vua Tự Đức. Bộ này khắc Thám ba 探葩 thay cho Thám hoa 探花, để tránh tên bà nội nhà vua là Hồ Thị Hoa."}
    - text: >-
        <p>Qua 39 khoa thi tiến sĩ, triều Nguyễn chưa từng lấy ai đỗ Trạng
        nguyên.[^vietnamnet-trang-nguyen] Trường thi khó là vậy, mà bên chiếc tô sứ, chỉ cần bốn mặt
        tứ là đã có thể thành ông Trạng.</p>
    - combination: tu-huong
    - text: >-
        <h2>Thử vận đầu năm</h2>
        <p>Xăm hường không có nước cao nước thấp, được thua đều do hột. Người Huế chơi vào dịp Tết
        cho vui nhà, nhân thể xem năm mới hên xui ra sao, chứ không cốt sát phạt nhau. Vì vậy mà đổ
        ra cả sáu mặt tứ, tức lục phú hường, người ta lại chột dạ: vận đầy quá thì e đến lúc
        vơi.[^tran-duc-anh-son-2016] Bạn thử vận mình xem sao.</p>
    - roller: null
    - text: >-
        <h2>Hai bộ thẻ ngà xưa</h2>
        <p>Bài viết năm 2016 của Trần Đức Anh Sơn giới thiệu hai bộ xăm hường cổ ở Huế. Bộ của vua
        Tự Đức, khi ấy bày ở điện Hòa Khiêm trong lăng nhà vua, còn 56 thẻ và chiếc hộp gỗ mun khảm
        xà cừ. Bộ thứ hai là của phò mã Nguyễn Hữu Tiễn, được giữ ở phủ thờ công chúa Ngọc Sơn; bốn
        thẻ thất lạc đã được làm lại bằng xương. Còn những bộ mới làm thì bấy giờ có bán ở chợ Đông
        Ba.[^tran-duc-anh-son-2016]</p>
    - button: {label: Học cách chơi xăm hường, page: "@page:how-to-play-xam-huong"}
  sources:
    - citation: {source: "@source:tran-duc-anh-son-2016", note: "Tên gọi, lịch sử, tục chơi và hai bộ thẻ ngà."}
    - citation: {source: "@source:culin-1893", note: "Tiếng Anh. Trò chơi ở Quảng Đông."}
    - citation: {source: "@source:bao-tang-co-vat-2017", note: "Tiếng Anh. Mỗi hạng thẻ cộng lại được 32 điểm."}
    - citation: {source: "@source:vietnamnet-trang-nguyen", note: "Các khoa thi triều Nguyễn."}
en:
  title: What is xăm hường?
  slug: what-is-xam-huong
  summary: Xăm hường is a New Year dice game from Huế. Players throw six dice into a porcelain bowl, and win sticks named after the degrees of the old royal examinations.
  cover_caption: "The bowl, the six dice and the seven kinds of tally. They are not copied from a real set."
  body:
    - text: >-
        <p>In old Vietnam, people studied for years to pass the examinations and become officials.
        In xăm hường, one throw is enough. You drop six dice into a bowl, and see at once whether
        you have won a low degree, the highest degree, or nothing. The prizes are <b>tallies</b>:
        flat sticks with the names of the degrees carved on them. A set has 63. When all of them
        have been won, the game ends.</p>
    - throws:
        title: "The more 4s, the higher the degree"
        throws:
          - {dice: "462352", note: "One 4 wins Tú tài, the lowest degree."}
          - {dice: "446325", note: "Two 4s win Cử nhân, the next degree."}
          - {dice: "444632", note: "Three 4s win Hội nguyên, the best in the national examination."}
    - text: >-
        <h2>What the name means</h2>
        <p><i>Xăm</i> means “tally”, and comes from the Chinese character 籤. <i>Hường</i> means
        “red”, the colour of the 4, which is the face that every player hopes for. The usual word is
        <i>hồng</i> 紅. But Emperor Tự Đức’s personal name was Hồng Nhậm 洪任, and people were not
        allowed to say it. So, as the researcher Trần Đức Anh Sơn explains, they said <i>hường</i>
        instead. That rule ended long ago, but the game has kept the
        name.[^tran-duc-anh-son-2016]</p>
    - inscription:
        title: "The game’s name, and the emperor’s"
        phrases:
          - {han: "籤紅", reading: "xăm hường", meaning: "“Tally” and “red”, the two words in the game’s name."}
          - {han: "洪任", reading: "Hồng Nhậm", meaning: "Tự Đức’s personal name. Its first character is not the one for “red”, but both were read hồng."}
        caption: "Two different characters had the same sound.[^tran-duc-anh-son-2016]"
    - text: >-
        <h2>From the palace to the town</h2>
        <p>The game is thought to have come from China. In 1893 the American scholar Stewart Culin
        described a game from Guangdong, 狀元籌, with the same 63 tallies, titles and
        values.[^culin-1893] In Huế, the royal court played it first. It spread to the homes of
        princes and officials, and then to ordinary families.</p>
        <p>Rich families had tallies of ivory, and others used bone or bamboo. Players chose a bowl
        for its sound, and liked Chinese blue-and-white porcelain of the Ming and Qing dynasties
        best.[^tran-duc-anh-son-2016]</p>
        <h2>Seven kinds of tally</h2>
        <p>Each kind of tally is named after a degree or title. The higher ones are longer, and
        there are fewer of them. There are 32 tallies of Tú tài, the lowest degree, but only one of
        Trạng nguyên, the top scholar. The second and third scholars, Bảng nhãn and Thám hoa, count
        as one class. That makes six classes, and the tallies of each class add up to 32
        points.[^bao-tang-co-vat-2017]</p>
    - drawing: {drawing: tallies, caption: "The seven kinds of tally, in the sizes and colours of Emperor Tự Đức’s set. His set says Thám ba 探葩 instead of Thám hoa 探花, to avoid the name of his grandmother, Hồ Thị Hoa."}
    - text: >-
        <p>The Nguyễn dynasty, which ruled from Huế, held 39 doctoral examinations, and never
        awarded the title of Trạng nguyên.[^vietnamnet-trang-nguyen] In the game, you can win it by
        throwing four 4s.</p>
    - combination: tu-huong
    - text: >-
        <h2>Testing your luck for the year</h2>
        <p>There is no skill in xăm hường: the dice decide everything. People in Huế play at Tết,
        the lunar new year. They play for fun and to see whether the year will be lucky, more than
        to win. That is why the best throw of all, six 4s, worries them. They fear that bad luck
        will follow such great good luck.[^tran-duc-anh-son-2016] Try a throw yourself.</p>
    - roller: null
    - text: >-
        <h2>Two old ivory sets</h2>
        <p>In 2016 Trần Đức Anh Sơn described two antique sets in Huế. One was Emperor Tự Đức’s, and
        was then on show in the Hòa Khiêm hall at his tomb. It still has 56 tallies, and an ebony
        box decorated with mother-of-pearl. The other belonged to Nguyễn Hữu Tiễn, the husband of
        Princess Ngọc Sơn, and is kept at her shrine. Four of its tallies were lost, and have been
        replaced with bone ones. At that time, new sets were on sale in Đông Ba
        market.[^tran-duc-anh-son-2016]</p>
    - button: {label: Learn how to play, page: "@page:how-to-play-xam-huong"}
  sources:
    - citation: {source: "@source:tran-duc-anh-son-2016", note: "In Vietnamese. The name, the history, the customs and the two ivory sets."}
    - citation: {source: "@source:culin-1893", note: "The Guangdong game."}
    - citation: {source: "@source:bao-tang-co-vat-2017", note: "Each class of tally totals 32 points."}
    - citation: {source: "@source:vietnamnet-trang-nguyen", note: "In Vietnamese. The Nguyễn examinations."}
