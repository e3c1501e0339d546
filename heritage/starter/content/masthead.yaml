vi:
  name: Trò Xưa
  tagline: Xăm hường xứ Huế và những lối chơi bài của người Việt.
  menu:
    - link: {label: Các trò chơi, game: "games:index"}
    - link: {label: Học chơi, game: "learn:index"}
    - link: {label: Hiện vật, page: "@page:collection"}
    - link: {label: Chuyện xăm hường, page: "@page:articles"}
    - link: {label: Chuyện bài lá, page: "@page:cards"}
  footer_menu:
    - link: {label: Bài học cho nhà trường, page: "@page:lessons"}
    - link: {label: Thuật ngữ, page: "@page:glossary"}
    - link: {label: Giới thiệu, page: "@page:about"}
    - link: {label: Tham quan và liên hệ, page: "@page:visit"}
  footer: >-
    <p>Các bài về xăm hường dựa trên nghiên cứu của Trần Đức Anh Sơn. Hình minh họa các bài ấy là hình
    vẽ, không phải ảnh chụp hiện vật.</p><p>Các trò chơi ở đây chỉ tính điểm cho vui, không ăn thua
    bằng tiền.</p>
en:
  name: Trò Xưa
  tagline: "“Old games”: xăm hường, the dice game of Huế, and the card games of Vietnam."
  menu:
    - link: {label: All games, game: "games:index"}
    - link: {label: Learn, game: "learn:index"}
    - link: {label: Collection, page: "@page:collection"}
    - link: {label: Stories of xăm hường, page: "@page:articles"}
    - link: {label: Card games, page: "@page:cards"}
  footer_menu:
    - link: {label: Lessons for schools, page: "@page:lessons"}
    - link: {label: Glossary, page: "@page:glossary"}
    - link: {label: About, page: "@page:about"}
    - link: {label: Visit and contact, page: "@page:visit"}
  footer: >-
    <p>Our articles on xăm hường are based on the research of Trần Đức Anh Sơn. Their illustrations
    are drawings, not photographs of the objects.</p><p>The games here are played for points, never
    for money.</p>
