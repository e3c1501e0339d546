type: troxua_articles.ArticlePage
parent: "@page:articles"
both: {cover: ngoc-son, unreviewed: true, written_on: 2026-12-25}
vi:
  title: Bộ thẻ ngà ở phủ thờ công chúa Ngọc Sơn
  slug: chuyen-bo-the-nga-phu-ngoc-son
  summary: Trong ngôi nhà vườn dựng để thờ một vị công chúa mất sớm, con cháu vẫn gìn giữ bộ xăm hường của phò mã. Bốn thẻ thất lạc cũng được làm lại cho đủ bộ.
  cover_caption: "Các thẻ của bộ Ngọc Sơn, phỏng theo lời mô tả. Tài liệu không ghi số đo, nên kích thước là phỏng đoán."
  body:
    - text: >-
        <p>Công chúa Ngọc Sơn, con vua Đồng Khánh, kết hôn với võ quan Nguyễn Hữu Tiễn, sinh được
        một người con gái rồi qua đời khi mới hai mươi tuổi. Năm 1921, phò mã dựng một ngôi nhà vườn
        ở Gia Hội để thờ bà. Ông sống ở đó với người vợ sau và các con; nơi thờ cũng là nơi ở, đời
        này trao cho đời khác.[^kham-pha-hue-ngoc-son]</p>
        <p>Bộ xăm hường bằng ngà của ông cũng được con cháu giữ lại ở đây. Theo Trần Đức Anh Sơn, bộ
        này có từ đời Đồng Khánh (1885–1889).[^tran-duc-anh-son-2016] Nếu vậy, bộ thẻ có trước ngôi
        nhà hơn ba mươi năm. Còn do đâu mà đến tay phò mã thì tài liệu không nói.</p>
    - timeline:
        title: "Bộ thẻ có trước ngôi nhà"
        events:
          - {when: "1885–1889", what: "Đời vua Đồng Khánh, niên đại của bộ thẻ.[^tran-duc-anh-son-2016]"}
          - {when: "1921", what: "Phò mã Nguyễn Hữu Tiễn dựng phủ thờ.[^kham-pha-hue-ngoc-son]"}
          - {when: "2016", what: "Gia đình vẫn giữ bộ thẻ, trong đó có bốn chiếc làm lại bằng xương.[^tran-duc-anh-son-2016]"}
    - text: >-
        <h2>Một đám rước thu nhỏ</h2>
        <p>Mỗi thẻ mô phỏng tấm biển mà đội nghi trượng cầm theo hầu vua. Cán tròn, nhỏ dần; mặt
        biển bầu dục, trên dưới đều có hình chiếc khánh. Chữ khắc chìm, tô đỏ, và rất kiệm lời: một
        mặt là học vị, mặt kia là giá trị. Đổ ra thế nào mới được thẻ thì người chơi phải tự
        nhớ.</p>
        <p>Bốn chiếc đã thất lạc, và gia đình đặt làm bốn chiếc bằng xương để bù
        vào.[^tran-duc-anh-son-2016] Nhờ vậy bộ thẻ lại đủ số cho một ván. Chúng tôi chưa biết bốn
        chiếc ấy thuộc loại nào.</p>
        <h2>Đặt cạnh bộ của vua</h2>
        <p>Cùng bằng ngà, cùng một thang điểm, nhưng hai bộ khác nhau từ dáng thẻ đến màu chữ. Bộ
        của phò mã nhỏ hơn, và khắc Thám hoa 探花 chứ không đổi thành Thám ba.</p>
    - comparison: {left: "@page:tu-duc-set", right: "@page:ngoc-son-set"}
    - text: >-
        <p>Đơn vị tính cũng khác. Bộ của vua tính bằng <i>chú</i> 注, có thể hiểu là điểm hoặc tiền;
        bộ của phò mã tính bằng <i>phân</i> 分, là phần hoặc xu. Trần Đức Anh Sơn đặt câu hỏi phải
        chăng thẻ trong cung đáng giá hơn thẻ bên ngoài, nhưng không khẳng
        định.[^tran-duc-anh-son-2016]</p>
    - inscription:
        title: "Cùng một giá trị, hai cách ghi"
        phrases:
          - {han: "三十二注", reading: "tam thập nhị chú", meaning: "“32 điểm”, trên thẻ Trạng nguyên của vua Tự Đức."}
          - {han: "三十二分", reading: "tam thập nhị phân", meaning: "“32 phần”, trên thẻ Trạng nguyên của bộ Ngọc Sơn."}
        caption: "“Tam thập nhị” là 32. Hai cách ghi chỉ khác nhau ở chữ cuối.[^tran-duc-anh-son-2016]"
    - quiz:
        question: Một thẻ ngà nằm úp, mặt sau chỉ có hai chữ đỏ 八分, “tám phần”. Đó là thẻ gì?
        options:
          - {text: "Hội nguyên của bộ Ngọc Sơn", correct: true, why: "Tám là giá trị của Hội nguyên, còn chữ 分 ở mặt sau là lối khắc của bộ Ngọc Sơn."}
          - {text: "Hội nguyên của bộ vua Tự Đức", correct: false, why: "Bộ của vua ghi 八注 ở mặt trước, và dành mặt sau cho luật chơi."}
          - {text: "Tiến sĩ của bộ Ngọc Sơn", correct: false, why: "Một bộ có tám thẻ Tiến sĩ, nhưng chữ khắc ghi giá trị chứ không ghi số lượng. Mặt sau thẻ Tiến sĩ ghi 四分."}
    - object: {object: "@page:ngoc-son-set", view: summary}
  sources:
    - citation: {source: "@source:kham-pha-hue-ngoc-son", note: "Tiếng Anh."}
    - citation: {source: "@source:tran-duc-anh-son-2016"}
en:
  title: The ivory set at Princess Ngọc Sơn’s shrine
  slug: the-set-at-princess-ngoc-sons-shrine
  summary: This garden house was built in memory of a princess who died young. Her husband’s family has kept his xăm hường set there, and replaced four pieces that were lost.
  cover_caption: "Tallies of the Ngọc Sơn set, drawn from a written description. It gives no measurements, so the sizes are our guess."
  body:
    - text: >-
        <p>Princess Ngọc Sơn was a daughter of Emperor Đồng Khánh. She married an army commander,
        Nguyễn Hữu Tiễn, had one daughter, and died at the age of twenty. In 1921 her husband built
        a garden house in Huế’s Gia Hội quarter as her shrine, a place to honour her memory. He
        lived there with his second wife and their children. It has stayed in the family, as both a
        shrine and a home.[^kham-pha-hue-ngoc-son]</p>
        <p>The family has also kept his set of ivory tallies, the prize sticks of xăm hường. Trần
        Đức Anh Sơn dates it to Đồng Khánh’s reign, from 1885 to 1889.[^tran-duc-anh-son-2016] If
        that is right, the set is more than thirty years older than the house. Our sources do not
        say how Nguyễn Hữu Tiễn came to own it.</p>
    - timeline:
        title: "A set older than its house"
        events:
          - {when: "1885–1889", what: "The reign of Đồng Khánh, to which the set is dated.[^tran-duc-anh-son-2016]"}
          - {when: "1921", what: "Nguyễn Hữu Tiễn builds the shrine.[^kham-pha-hue-ngoc-son]"}
          - {when: "2016", what: "The family still has the set, with four replacements in bone.[^tran-duc-anh-son-2016]"}
    - text: >-
        <h2>Shaped like signs in a royal procession</h2>
        <p>Each tally is a small copy of the signs that the emperor’s attendants carried in
        processions. It has an oval plate on a round handle, which narrows towards the end. The top
        and bottom of the plate are shaped like a <i>khánh</i>, a flat hanging chime. The characters
        are cut into the ivory and coloured red. They give only a degree on one side, and its value
        on the other. Players had to remember which throw wins which tally.</p>
        <p>Four tallies were lost, and the family had new ones made of bone.[^tran-duc-anh-son-2016]
        So the set is complete again. We do not know which four they were.</p>
        <h2>Compared with the emperor’s set</h2>
        <p>Both sets are ivory, and their tallies have the same values. But their shapes and colours
        are different. This set is smaller. Its third highest tally has the usual name, Thám hoa 探花,
        while the emperor’s says Thám ba.</p>
    - comparison: {left: "@page:tu-duc-set", right: "@page:ngoc-son-set"}
    - text: >-
        <p>The two sets also count in different units. The emperor’s uses <i>chú</i> 注, which can
        mean a point or a sum of money. This one uses <i>phân</i> 分, a share or a small coin. Trần
        Đức Anh Sơn asks whether a tally was worth more inside the palace than outside it, but does
        not claim to know.[^tran-duc-anh-son-2016]</p>
    - inscription:
        title: "One value, written in two ways"
        phrases:
          - {han: "三十二注", reading: "tam thập nhị chú", meaning: "“32 points”, on the emperor’s top tally."}
          - {han: "三十二分", reading: "tam thập nhị phân", meaning: "“32 shares”, on the top tally of the Ngọc Sơn set."}
        caption: "Three, ten, two makes 32. Only the last character differs.[^tran-duc-anh-son-2016]"
    - quiz:
        question: An ivory tally lies face down. Its back has just two red characters, 八分, “eight shares”. Which tally is it?
        options:
          - {text: "A Hội nguyên of the Ngọc Sơn set", correct: true, why: "A Hội nguyên is worth 8, and the Ngọc Sơn set writes the value on the back, with 分."}
          - {text: "A Hội nguyên of Tự Đức’s set", correct: false, why: "The emperor’s Hội nguyên has its value, 八注, on the front. Its back gives the rules."}
          - {text: "A Tiến sĩ of the Ngọc Sơn set", correct: false, why: "A set has eight Tiến sĩ, but the characters give the value, not the number of tallies. The back of a Tiến sĩ says 四分, “four shares”."}
    - object: {object: "@page:ngoc-son-set", view: summary}
  sources:
    - citation: {source: "@source:kham-pha-hue-ngoc-son"}
    - citation: {source: "@source:tran-duc-anh-son-2016", note: "In Vietnamese."}
