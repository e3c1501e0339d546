type: troxua_tours.TourPage
parent: "@page:home"
both:
  cover: gate
  minutes: 5
  unreviewed: true
  written_on: 2026-12-29
  stops:
    - text:
        drawing: tet
        heading: {vi: Tiếng hột ngày Tết, en: The sound of New Year}
        text:
          vi: >-
            <p>Ngày Tết, người Huế quây quần đổ sáu hột súc sắc vào chiếc tô sứ, vừa cho vui nhà, vừa
            xem năm mới hên xui ra sao. Đó là xăm hường, thú chơi từ trong cung truyền ra ngoài
            phố.[^tran-duc-anh-son-2016]</p>
          en: >-
            <p>At Tết, the lunar new year, families in Huế drop six dice into a porcelain bowl. They
            play for fun, and to see if the year will be lucky. The game is xăm hường, and the royal
            court played it first.[^tran-duc-anh-son-2016]</p>
    - text:
        drawing: faces
        heading: {vi: Ai cũng mong mặt tứ, en: Look for the red 4}
        text:
          vi: >-
            <p>Mặt được mong đợi nhất là mặt tứ, bốn chấm đỏ. <i>Xăm</i> là cái thẻ, còn <i>hường</i>
            chính là <i>hồng</i>, màu của mặt ấy.</p><p>Vua Tự Đức tên là Hồng Nhậm, nên người ta phải
            nói trại đi. Lệ kiêng đã qua từ lâu, tiếng “hường” thì ở lại.[^tran-duc-anh-son-2016]</p>
          en: >-
            <p>Every player hopes for 4s. <i>Hường</i> means “red”, their colour, and <i>xăm</i> is a
            prize stick, or tally.</p><p>The usual word for red is <i>hồng</i>. But Emperor Tự Đức was
            named Hồng Nhậm, and people were not allowed to say it. They said <i>hường</i> instead, and
            still do.[^tran-duc-anh-son-2016]</p>
    - text:
        drawing: tallies
        heading: {vi: Một khoa thi thu nhỏ, en: An examination in a bowl}
        text:
          vi: >-
            <p>Phần thưởng là 63 chiếc thẻ mang tên các học vị xưa. Ra một mặt tứ là đỗ Tú tài, bốn
            mặt tứ thì thành Trạng nguyên,[^tran-duc-anh-son-2016] danh hiệu mà triều Nguyễn chưa từng
            ban cho ai.[^vietnamnet-trang-nguyen]</p>
          en: >-
            <p>The 63 tallies are named after the degrees of the old royal examinations. One 4 wins
            the lowest. Four 4s make you Trạng nguyên, the top scholar:[^tran-duc-anh-son-2016] a title
            that Huế’s emperors never gave to anyone.[^vietnamnet-trang-nguyen]</p>
    - object:
        object: "@page:tu-duc-set"
        view: box
        heading: {vi: Chiếc hộp của nhà vua, en: The emperor’s box}
        text:
          vi: >-
            <p>Bộ thẻ ngà của vua Tự Đức nằm trong hộp gỗ mun khảm xà cừ. Năm 2016, bộ này còn 56 thẻ,
            mười chiếc đã mòn và vênh vì dùng nhiều.[^tran-duc-anh-son-2016] Còn sáu hột cất ở đâu?
            Bạn thử mở hộc kéo xem.</p>
          en: >-
            <p>Tự Đức’s ivory tallies lie in an ebony box. In 2016, 56 were left, and ten of them were
            worn and bent from play.[^tran-duc-anh-son-2016] Where were the dice kept? Try the
            drawer.</p>
    - object:
        object: "@page:tu-duc-set"
        view: tu-tai
        heading: {vi: Luật chơi khắc sau lưng thẻ, en: The rules are on the back}
        text:
          vi: >-
            <p>Mặt trước thẻ ghi học vị và số điểm. Mặt sau ghi phải đổ ra thế nào mới được thẻ; với
            Tú tài thì chỉ cần ba chữ 一紅得, “một hường thì được”.[^tran-duc-anh-son-2016] Bạn chọn một
            dòng chữ để xem cách đọc.</p>
          en: >-
            <p>The front of a tally gives its degree and its points. The back says which throw wins
            it. This one, the lowest, needs only three characters: 一紅得, “one red wins
            it”.[^tran-duc-anh-son-2016] Choose a phrase to read it.</p>
    - object:
        object: "@page:ngoc-son-set"
        heading: {vi: Một đám rước bằng ngà, en: A procession in ivory}
        text:
          vi: >-
            <p>Bộ này là của phò mã Nguyễn Hữu Tiễn, chồng công chúa Ngọc Sơn. Mỗi thẻ mô phỏng tấm
            biển mà đội nghi trượng cầm theo hầu vua. Bốn chiếc thất lạc, gia đình đặt làm lại bằng
            xương cho đủ bộ.[^tran-duc-anh-son-2016]</p>
          en: >-
            <p>This set belonged to the husband of Princess Ngọc Sơn. Each tally copies the signs
            carried in the emperor’s processions. When four were lost, the family had new ones made
            of bone.[^tran-duc-anh-son-2016]</p>
    - roller:
        heading: {vi: Đến lượt bạn, en: Now it is your turn}
        text:
          vi: <p>Cứ mười lượt thì chừng bảy lượt có thưởng.</p>
          en: <p>About seven throws in ten win a prize.</p>
vi:
  title: Xăm hường trong năm phút
  slug: xam-huong-trong-nam-phut
  summary: Từ chiếc tô sứ ngày Tết đến bộ thẻ ngà của vua Tự Đức. Xem xong, mời bạn tự tay đổ một lượt.
  sources:
    - citation: {source: "@source:tran-duc-anh-son-2016", note: "Tên gọi, tục chơi, luật chơi và hai bộ thẻ ngà."}
    - citation: {source: "@source:vietnamnet-trang-nguyen", note: "Các khoa thi triều Nguyễn."}
en:
  title: Xăm hường in five minutes
  slug: xam-huong-in-five-minutes
  summary: Meet the New Year dice game of Huế, and the ivory set that an emperor owned. Then throw the dice yourself.
  sources:
    - citation: {source: "@source:tran-duc-anh-son-2016", note: "In Vietnamese. The name, the customs, the rules and the two ivory sets."}
    - citation: {source: "@source:vietnamnet-trang-nguyen", note: "In Vietnamese. The Nguyễn examinations."}
