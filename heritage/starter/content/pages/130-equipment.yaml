type: troxua_articles.ArticlePage
parent: "@page:articles"
both: {cover: materials, unreviewed: true, written_on: 2026-12-25}
vi:
  title: Chiếc tô, sáu hột và bộ thẻ
  slug: chiec-to-sau-hot-va-bo-the
  summary: Tô chọn bằng tai, hột có hai mặt đỏ, thẻ thì bằng ngà, xương hay tre. Chuyện về những món làm nên một bộ xăm hường, và về người được xem là thợ làm thẻ cuối cùng ở Huế.
  cover_caption: "Phôi thẻ bằng ngà, xương và tre, bên mấy hột súc sắc. Hình chỉ để minh họa chất liệu."
  body:
    - text: >-
        <p>Muốn đổ xăm hường, phải có hột để đổ, tô để hứng và thẻ để thưởng. Chỉ cần chừng ấy,
        nhưng nghề chơi cũng lắm công phu.</p>
    - text: >-
        <h2>Chiếc tô</h2>
        <p>Lòng tô phải sâu, hột mới khỏi nảy ra chiếu. Nhưng người xưa còn chọn tô bằng tai. Đồ men
        lam Trung Hoa đời Minh, đời Thanh được ưa chuộng chính là nhờ tiếng: hột chạm vào nghe trong
        và vang xa.[^tran-duc-anh-son-2016]</p>
        <h2>Hột tào cáo</h2>
        <p>Đó là tên gọi khác của hột súc sắc; còn gieo súc sắc thì người Huế gọi là <i>đổ hột</i>.
        Hột có bốn mặt chấm đen, riêng mặt nhất và mặt tứ chấm đỏ.[^tran-duc-anh-son-2016] Lối tô
        màu này không chỉ có ở Huế: năm 1889, học giả Mỹ Stewart Culin tả những hột súc sắc Trung
        Hoa bằng xương cũng đỏ đúng hai mặt ấy.[^culin-1889] Dù cùng màu, chỉ mặt tứ mới được đếm là
        hường.</p>
    - drawing: {drawing: faces, caption: "Sáu mặt của hột tào cáo."}
    - text: >-
        <h2>Ngà, xương và tre</h2>
        <p>Một thẻ Tú tài bằng cật tre cũng được một điểm như thẻ bằng ngà; chất liệu chỉ nói lên
        gia thế. Ngà quý nhưng không bền mãi. Thẻ của vua Tự Đức chỉ dày chừng 1,5 đến 2,5 mm, và
        trong 56 chiếc còn lại vào năm 2016, mười chiếc đã mòn và vênh, bốn chiếc khuyết đi vì ngà
        mục. Ở phủ thờ công chúa Ngọc Sơn, bốn thẻ ngà thất lạc được bù bằng thẻ xương, cũng là thứ
        vật liệu của phần lớn các bộ đời nay.[^tran-duc-anh-son-2016]</p>
    - bars:
        title: "Tình trạng 63 chiếc thẻ của vua năm 2016"
        bars:
          - {name: "Còn lành lặn", amount: 42}
          - {name: "Mòn và vênh vì dùng nhiều", amount: 10}
          - {name: "Khuyết vì ngà mục", amount: 4}
          - {name: "Đã mất", amount: 7}
        caption: "Theo Trần Đức Anh Sơn.[^tran-duc-anh-son-2016]"
    - text: >-
        <h2>Chiếc hộp</h2>
        <p>Thẻ quý thì hộp cũng phải xứng: gỗ tốt, mặt ngoài cẩn xà cừ hoặc sơn son thếp vàng. Hộp
        của vua Tự Đức bằng gỗ mun, có năm ngăn cho thẻ, còn hột thì cất riêng ở một chỗ
        kín.[^tran-duc-anh-son-2016] Bạn thử tìm xem.</p>
    - object: {object: "@page:tu-duc-set", view: box}
    - text: >-
        <h2>Người thợ</h2>
        <p>Khi báo Ngày Nay tìm đến xóm Thượng Thành, ông Đặng Văn Tố 67 tuổi, đã có bốn mươi năm
        trong nghề và làm ra hàng nghìn bộ thẻ. Trên từng miếng xương bò, ông khắc chữ và hình ông
        Trạng, vào màu, chủ yếu là đỏ và xanh, rồi đánh bóng bằng máy.[^ngay-nay-dang-van-to] Một
        bài báo tháng 1 năm 2026 cho biết ở Huế chỉ còn mình ông giữ nghề này.[^bao-anh-2026]</p>
  sources:
    - citation: {source: "@source:tran-duc-anh-son-2016"}
    - citation: {source: "@source:culin-1889", note: "Tiếng Anh."}
    - citation: {source: "@source:ngay-nay-dang-van-to"}
    - citation: {source: "@source:bao-anh-2026"}
en:
  title: The bowl, the dice and the tallies
  slug: bowl-dice-and-tallies
  summary: Xăm hường is played with a bowl chosen for its sound, dice with two red faces, and prize sticks of ivory, bone or bamboo. One man in Huế is said to be the last who makes the sets.
  cover_caption: "Uncarved sticks of ivory, bone and bamboo, with dice. They show the materials, and are not copied from a real set."
  body:
    - text: >-
        <p>To play xăm hường you need six dice, a bowl to throw them into, and a set of tallies, the
        flat sticks that are the prizes. Simple ones are enough, but players in the past took great
        care in choosing them.</p>
    - text: >-
        <h2>The bowl</h2>
        <p>The bowl must be deep, or the dice will jump out. Players also cared about its sound.
        They looked for Chinese blue-and-white porcelain of the Ming and Qing dynasties, because the
        dice made a clear sound in it that carried a long way.[^tran-duc-anh-son-2016]</p>
        <h2>The dice</h2>
        <p>Dice are called <i>hột súc sắc</i> or <i>hột tào cáo</i>. People in Huế do not say that
        they throw the dice, but that they “pour” them: <i>đổ hột</i>. The 1 and the 4 have red
        spots, and the other faces have black ones.[^tran-duc-anh-son-2016] These colours are not
        found only in Huế. In 1889 the American scholar Stewart Culin described Chinese bone dice
        with the same two red faces.[^culin-1889] In the game, only the 4 counts as <i>hường</i>,
        “red”.</p>
    - drawing: {drawing: faces, caption: "The six faces of a die."}
    - text: >-
        <h2>Ivory, bone and bamboo</h2>
        <p>A bamboo tally scores the same as an ivory one. The material only shows how rich the
        family was. Even ivory does not last for ever. Emperor Tự Đức’s tallies are only 1.5 to 2.5
        mm thick. Of the 56 that remained in 2016, ten were worn and bent, and four had partly
        decayed. At Princess Ngọc Sơn’s shrine, four lost ivory tallies have been replaced with bone
        ones. Most modern sets are made of bone too.[^tran-duc-anh-son-2016]</p>
    - bars:
        title: "The emperor’s 63 tallies, in 2016"
        bars:
          - {name: "In good condition", amount: 42}
          - {name: "Worn and bent from use", amount: 10}
          - {name: "Partly decayed", amount: 4}
          - {name: "Lost", amount: 7}
        caption: "As counted by Trần Đức Anh Sơn.[^tran-duc-anh-son-2016]"
    - text: >-
        <h2>The box</h2>
        <p>Fine tallies were kept in a box of precious wood, decorated with mother-of-pearl or with
        red and gold lacquer. Tự Đức’s box is made of ebony, a black wood. It has five compartments
        for the tallies, and a hidden place for the dice.[^tran-duc-anh-son-2016] Can you find
        it?</p>
    - object: {object: "@page:tu-duc-set", view: box}
    - text: >-
        <h2>The maker</h2>
        <p>When the newspaper <i>Ngày Nay</i> visited Đặng Văn Tố in Huế’s Thượng Thành quarter, he
        was 67. He had been making tallies for forty years, and had made thousands of sets. He
        carved each piece of cattle bone with characters and a picture of a scholar. Then he
        coloured it, mostly in red and in blue or green (the report’s word, <i>xanh</i>, can mean
        either), and polished it with a machine.[^ngay-nay-dang-van-to] A report of January 2026
        says that he is the only person in Huế who still makes the sets.[^bao-anh-2026]</p>
  sources:
    - citation: {source: "@source:tran-duc-anh-son-2016", note: "In Vietnamese."}
    - citation: {source: "@source:culin-1889"}
    - citation: {source: "@source:ngay-nay-dang-van-to", note: "In Vietnamese."}
    - citation: {source: "@source:bao-anh-2026", note: "In Vietnamese."}
