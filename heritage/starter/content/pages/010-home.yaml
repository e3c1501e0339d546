type: troxua_articles.HomePage
vi:
  title: "Đổ sáu hột, đỗ\_Trạng\_nguyên"
  slug: trang-chu
  summary: >-
    Ngày Tết, người Huế quây quần bên chiếc tô sứ, đổ sáu hột súc sắc (xúc xắc) để giành những chiếc
    thẻ mang tên các học vị thời xưa. Đó là xăm hường, thú chơi từ trong cung truyền ra ngoài phố.
    Mời bạn đổ thử một lượt.
  features:
    - feature:
        drawing: tallies
        heading: Từ Tú tài lên Trạng nguyên
        text: >-
          Ra một mặt tứ (bốn chấm đỏ) là đỗ Tú tài, bốn mặt tứ thì chiếm ngôi Trạng nguyên. Cứ mười
          lượt đổ thì chừng bảy lượt được thưởng, và mỗi cách ra hột có thưởng đều mang một tên
          riêng.
        link: {label: Xem bảng điểm, game: "games:combinations"}
    - feature:
        drawing: box
        heading: Ngắm kỹ hai bộ thẻ ngà
        text: >-
          Một bộ của vua Tự Đức, một bộ ở phủ thờ công chúa Ngọc Sơn. Bạn có thể xem cả hai mặt thẻ,
          đọc từng dòng chữ khắc và mở chiếc hộc giấu dưới đáy hộp.
        link: {label: Xem hiện vật, page: "@page:collection"}
    - feature:
        drawing: examination
        heading: Ba phút là chơi được
        text: >-
          Tự tay xoay hột, chọn bài, sai đâu được giảng đó. Thầy cô cũng có sẵn những tiết học 45
          phút về lịch sử và toán để đưa vào lớp.
        link: {label: Bắt đầu học, game: "learn:index"}
en:
  title: Throw six dice, become a scholar
  slug: home
  summary: >-
    At the lunar new year, families in Huế throw six dice into a porcelain bowl. They play for
    tallies: flat sticks named after the degrees of the old royal examinations. The game is called
    xăm hường, and it came from the palace. Try a throw.
  features:
    - feature:
        drawing: tallies
        heading: From the lowest degree to the highest
        text: >-
          One red 4 wins Tú tài, the lowest degree. Four red 4s make you Trạng nguyên, the top
          scholar in the country. About seven throws in ten win a prize, and each winning
          combination has a name.
        link: {label: See every combination, game: "games:combinations"}
    - feature:
        drawing: box
        heading: Look closely at two ivory sets
        text: >-
          One belonged to Emperor Tự Đức. The other is kept at a princess’s shrine. See both sides
          of the tallies, read what is carved on them, and open the hidden drawer in the emperor’s
          box.
        link: {label: Visit the collection, page: "@page:collection"}
    - feature:
        drawing: examination
        heading: Learn in three minutes
        text: >-
          Turn the dice and choose the cards yourself. If you make a mistake, we explain why. For
          teachers, there are 45-minute lessons in history and mathematics.
        link: {label: Start learning, game: "learn:index"}
