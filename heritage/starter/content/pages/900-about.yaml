type: troxua_articles.ArticlePage
parent: "@page:home"
both: {cover: case, unreviewed: true, written_on: 2026-12-25}
vi:
  title: Giới thiệu
  slug: gioi-thieu
  summary: Trò Xưa dựa vào đâu, do ai viết và đáng tin đến mức nào.
  cover_caption: "Trò xưa bước ra khỏi tủ kính. Cảnh do chúng tôi hình dung."
  body:
    - text: >-
        <p>Cất một trò chơi vào tủ kính thì mới chỉ giữ được một nửa. Trò Xưa mong giữ nửa kia: bạn
        có thể xem kỹ <a linktype="page" id="@page:collection">những bộ xăm hường cổ</a> của Huế,
        rồi tự tay đổ hột. Ở đây còn có <a linktype="page" id="@page:cards">các lối chơi bài xứ
        Huế</a>, và Lốc, một trò chơi bài của miền Bắc.</p>
    - text: >-
        <h2>Lời cảm ơn</h2>
        <p>Luật xăm hường, cùng mọi số đo và chữ khắc của hai bộ thẻ ngà, đều lấy từ bài viết của
        nhà nghiên cứu Trần Đức Anh Sơn, đăng ngày 18 tháng 1 năm 2016.[^tran-duc-anh-son-2016]
        Không có công ghi chép của ông thì không có trang này. Việc dẫn nguồn không có nghĩa là ông
        đã xem hay tán thành nội dung ở đây; sai sót nếu có là của chúng tôi.</p>
        <h2>Bài viết và hình ảnh</h2>
        <p>Các bài viết ban đầu, cả tiếng Việt lẫn tiếng Anh, do một mô hình trí tuệ nhân tạo soạn
        từ những tài liệu ghi ở cuối bài, và chưa qua thẩm định của cán bộ bảo tàng. Bài nào chưa
        được duyệt đều có ghi rõ. Trước khi trích dẫn, bạn nên đối chiếu với nguồn.</p>
        <p>Hình đi kèm các bài ấy là hình vẽ, không phải ảnh chụp hiện vật. Chỗ nào chỉ để minh họa
        hoặc phải phỏng đoán đều có ghi trong lời chú.</p>
        <h2>Dấu ◆</h2>
        <p>Dấu này chỉ một quy ước do chúng tôi đặt ra, ở nơi tài liệu bỏ ngỏ hoặc <a
        linktype="page" id="@page:sources-disagree">không khớp nhau</a>. Xin đừng xem đó là lệ
        xưa.</p>
        <h2>Chỉ tính điểm, không theo dõi người đọc</h2>
        <p>Mọi trò chơi ở đây chỉ tính điểm, không dùng tiền và không dẫn đến trang cá cược nào.
        Trang không gắn công cụ theo dõi người đọc. Chúng tôi chỉ đếm số lượt xem, lượt chơi mỗi
        ngày, và giữ trong 90 ngày những từ khóa tìm không ra kết quả, chứ không ghi lại ai xem, ai
        tìm.</p>
    - button: {label: Bắt đầu với xăm hường, page: "@page:what-is-xam-huong"}
  sources:
    - citation: {source: "@source:tran-duc-anh-son-2016"}
en:
  title: About
  slug: about
  summary: Where the information on Trò Xưa comes from, who wrote it, and how far you can trust it.
  cover_caption: "A game let out of its glass case. The scene is imagined."
  body:
    - text: >-
        <p>A museum can keep an old game in a glass case, but a game also needs to be played. Trò
        Xưa, “old games”, lets you do both. You can look closely at <a linktype="page"
        id="@page:collection">Huế’s antique sets</a> for the dice game xăm hường, and then throw the
        dice yourself. You can also read about <a linktype="page" id="@page:cards">the city’s card
        games</a>, and play Lốc, a card game from northern Vietnam.</p>
    - text: >-
        <h2>Our thanks</h2>
        <p>The rules of xăm hường come from an article by the researcher Trần Đức Anh Sơn, published
        on 18 January 2016. So do all the measurements and carved words of the two ivory
        sets.[^tran-duc-anh-son-2016] This site could not exist without his careful work. That does
        not mean that he has seen or approved the site, and any mistakes are ours.</p>
        <h2>Words and pictures</h2>
        <p>The first articles, in both languages, were written by an AI model from the sources
        listed under each one. A curator has not reviewed them. Every article that has not been
        reviewed says so. Please check the sources before you quote us.</p>
        <p>The pictures in those articles are drawings, not photographs of the objects. If a drawing
        is imagined, or includes a guess, its caption tells you.</p>
        <h2>The sign ◆</h2>
        <p>This sign marks a house ruling: a rule that we made ourselves, because our sources say
        nothing or <a linktype="page" id="@page:sources-disagree">disagree</a>. Please do not
        mistake it for an old custom.</p>
        <h2>No money, and no tracking</h2>
        <p>The games here are played for points, never for money. We do not link to any betting
        site, and we use no tools that track visitors. We count how often pages are read and games
        are played each day, and for 90 days we keep the words of searches that found nothing. None
        of this says who you are.</p>
    - button: {label: Start with xăm hường, page: "@page:what-is-xam-huong"}
  sources:
    - citation: {source: "@source:tran-duc-anh-son-2016", note: "In Vietnamese."}
