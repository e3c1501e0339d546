type: troxua_articles.ArticlePage
parent: "@page:articles"
both: {cover: taboo, unreviewed: true, written_on: 2026-12-25}
vi:
  title: Hồng thành hường, hoa thành ba
  slug: hong-thanh-huong-hoa-thanh-ba
  summary: Vì kiêng tên vua mà trò chơi đổi tên; vì kiêng tên bà nội vua mà một chiếc thẻ đổi chữ. Hai chữ húy, mỗi chữ kiêng một cách.
  cover_caption: "Hai cặp chữ: 花 và 葩, 洪 và 紅. Nét chữ chỉ để minh họa, không rập từ hiện vật."
  body:
    - text: >-
        <p>Ngày trước, kính ai thì không gọi tên người ấy. Với vua và các bậc bề trên của vua, phép
        ấy thành lệ <i>kỵ húy</i>: chữ dù thông dụng đến đâu, hễ trùng tên là phải tránh. Xăm hường
        vướng đến hai chữ như vậy: một chữ là màu hồng, một chữ là bông hoa.</p>
    - text: >-
        <h2>Giữ chữ, đổi âm</h2>
        <p>Vua Tự Đức tên là Hồng Nhậm, nên màu hồng của mặt tứ phải gọi chệch là
        <i>hường</i>.[^bao-tang-co-vat-2017] Trên giấy, hai chữ chẳng thể lẫn: tên vua viết 洪, màu
        sắc viết 紅. Chỉ khi đọc lên mới trùng nhau. Bởi thế người chơi phải đọc trại, còn người thợ
        không phải đổi nét: chữ 紅 vẫn nằm nguyên trên thẻ của chính nhà
        vua.[^tran-duc-anh-son-2016]</p>
    - inscription:
        title: "Một âm, hai chữ"
        phrases:
          - {han: "洪任", reading: "Hồng Nhậm", meaning: "Tên vua Tự Đức."}
          - {han: "一紅得", reading: "nhất hường đắc", meaning: "Một hường thì được. Chữ khắc ở mặt sau thẻ Tú tài của vua.", combination: "nhat-huong"}
        characters:
          - {han: "紅", reading: "hồng, đọc trại là hường", meaning: "Màu đỏ của mặt tứ. Khác chữ trong tên vua, nhưng trùng âm."}
        caption: "Hãy so chữ 洪 với chữ 紅.[^tran-duc-anh-son-2016]"
    - text: >-
        <h2>Giữ nghĩa, đổi chữ</h2>
        <p>Bà Hồ Thị Hoa, tức Tá Thiên Nhân hoàng hậu, là vợ vua Minh Mạng và thân mẫu vua Thiệu
        Trị; vua Tự Đức gọi bà bằng bà nội. Danh hiệu Thám hoa phạm vào tên bà. Lần này thì cả mặt
        chữ cũng được thay: bộ thẻ của vua bỏ 花, dùng 葩, đọc là <i>ba</i>.[^tran-duc-anh-son-2016]
        Chữ mới cũng có nghĩa là hoa, nên danh hiệu vẫn giữ nguyên nghĩa.</p>
    - inscription:
        title: "Một nghĩa, hai chữ"
        phrases:
          - {han: "探花", reading: "thám hoa", meaning: "Lối viết thông thường, như trên bộ thẻ Ngọc Sơn."}
          - {han: "探葩", reading: "thám ba", meaning: "Cùng danh hiệu ấy trên bộ thẻ của vua Tự Đức."}
        caption: "Hai lối viết chỉ khác nhau ở chữ dưới.[^tran-duc-anh-son-2016]"
    - text: >-
        <h2>Tên còn, tên mất</h2>
        <p>Tiếng “hường” còn mãi trong tên trò chơi, nhưng “Thám ba” thì hiếm gặp. Những bộ khác mà
        Trần Đức Anh Sơn biết đều khắc 探花, ngay cả <a linktype="page" id="@page:ngoc-son-story">bộ
        của con rể vua Đồng Khánh</a>. Từ chỗ khác biệt ấy, ông suy ra đời Tự Đức giữ lệ húy rất
        chặt.[^tran-duc-anh-son-2016]</p>
    - tally: {object: "@page:tu-duc-set", kind: tham-hoa}
    - quiz:
        question: Nếu chỉ nhìn bộ thẻ của vua mà không nghe ai đọc, bạn nhận ra được trường hợp kỵ húy nào?
        options:
          - {text: "Hồng thành hường", correct: false, why: "Thẻ vẫn khắc 紅. Chữ này chỉ kiêng khi đọc, nên nhìn thẻ thì không biết được."}
          - {text: "Hoa thành ba", correct: true, why: "葩 đứng vào chỗ của 花, nên nhìn là thấy."}
          - {text: "Cả hai", correct: false, why: "Chỉ một chữ bị thay trên thẻ. Chữ kia phải nghe đọc mới biết."}
  sources:
    - citation: {source: "@source:bao-tang-co-vat-2017", note: "Tiếng Anh."}
    - citation: {source: "@source:tran-duc-anh-son-2016"}
en:
  title: Two forbidden names
  slug: two-forbidden-names
  summary: People were not allowed to use the name of the emperor, or of his grandmother. This changed the name of the game, and the name of one of its prizes.
  cover_caption: "Two pairs of characters: 花 and 葩, 洪 and 紅. They are not copied from a real object."
  body:
    - text: >-
        <p>In old Vietnam, you showed respect for people by not saying their names. For an emperor
        and the older members of his family, this was a rule, called <i>kỵ húy</i>, or name taboo.
        Even a very common word had to be avoided if it was also a royal name. The rule affected two
        words in xăm hường: “red” and “flower”.</p>
    - text: >-
        <h2>“Red”: the sound changed</h2>
        <p>Emperor Tự Đức’s personal name was Hồng Nhậm. So <i>hồng</i>, the red colour of the 4 on
        a die, had to be pronounced <i>hường</i>.[^bao-tang-co-vat-2017] The two words are written
        with different characters: 洪 for the name, and 紅 for the colour. Only their sound is the
        same. So players had to change what they said, but carvers did not have to change what they
        wrote. The character 紅 appears on the emperor’s own tallies, the sticks that players
        win.[^tran-duc-anh-son-2016]</p>
    - inscription:
        title: "One sound, two characters"
        phrases:
          - {han: "洪任", reading: "Hồng Nhậm", meaning: "Tự Đức’s personal name."}
          - {han: "一紅得", reading: "nhất hường đắc", meaning: "“One red wins it”, from the back of the emperor’s lowest tally, Tú tài.", combination: "nhat-huong"}
        characters:
          - {han: "紅", reading: "hồng, hường", meaning: "Red. Hồng sounds like the emperor’s name, so people said hường."}
        caption: "Compare 洪 with 紅.[^tran-duc-anh-son-2016]"
    - text: >-
        <h2>“Flower”: the writing changed too</h2>
        <p>Tự Đức’s grandmother was Hồ Thị Hoa, known as Empress Tá Thiên Nhân. She was the wife of
        Emperor Minh Mạng and the mother of Emperor Thiệu Trị. <i>Hoa</i> means “flower”, and it is
        also part of Thám hoa, the title on the third highest tally. This time the character was
        changed as well. The emperor’s set replaces 花 with 葩, which is read
        <i>ba</i>.[^tran-duc-anh-son-2016] It also means “flower”, so the title kept its
        meaning.</p>
    - inscription:
        title: "One meaning, two characters"
        phrases:
          - {han: "探花", reading: "thám hoa", meaning: "The title “third scholar” as it is usually written, for example on the Ngọc Sơn set."}
          - {han: "探葩", reading: "thám ba", meaning: "The same title on Tự Đức’s set."}
        caption: "Only the lower character changes.[^tran-duc-anh-son-2016]"
    - text: >-
        <h2>Only one change lasted</h2>
        <p><i>Hường</i> is still part of the game’s name, but Thám ba is rare. All the other sets
        that Trần Đức Anh Sơn knows have 探花, even <a linktype="page" id="@page:ngoc-son-story">the
        set of Emperor Đồng Khánh’s son-in-law</a>. He concludes that name taboos were followed very
        strictly in Tự Đức’s time.[^tran-duc-anh-son-2016]</p>
    - tally: {object: "@page:tu-duc-set", kind: tham-hoa}
    - quiz:
        question: Imagine that you can see the emperor’s tallies, but nobody reads them aloud. Which change can you notice?
        options:
          - {text: "Hồng becoming hường", correct: false, why: "The tallies still have the character 紅. Only its pronunciation changed, and you cannot see that."}
          - {text: "Hoa becoming ba", correct: true, why: "You can see that 葩 is carved instead of 花."}
          - {text: "Both", correct: false, why: "Only one of them changed the writing. You would have to hear the other."}
  sources:
    - citation: {source: "@source:bao-tang-co-vat-2017"}
    - citation: {source: "@source:tran-duc-anh-son-2016", note: "In Vietnamese."}
