type: troxua_articles.ArticlePage
parent: "@page:cards"
both: {cover: bai-choi, unreviewed: true, written_on: 2026-12-25}
vi:
  title: Bài chòi, ván bài để nghe
  slug: bai-choi
  summary: Người chơi ngồi trên chòi tre, còn tên quân bài thì được hô lên thành câu hát. Học lối chơi của Hội An và Bình Định, rồi lên chòi chơi thử một ván.
  cover_caption: "Một hội bài chòi, vẽ theo lời mô tả, không theo một hội cụ thể nào."
  body:
    - text: >-
        <p>Ngày Tết ở miền Trung, người ta dựng chòi tre giữa sân làng, lên đó ngồi và lắng nghe.
        Anh hiệu, chị hiệu rút một quân bài rồi cất tiếng hô; chòi nào có quân ấy thì lên tiếng.
        Người đến hội cốt lấy vui và thử vận đầu năm hơn là tính chuyện được
        thua.[^heritage-bai-choi]</p>
        <p>Mỗi nơi chơi một khác. Ở đây bạn chơi được theo lối <b>Hội An</b> và lối <b>Bình
        Định</b>. Huế có lối chơi riêng mà chúng tôi chưa biết đủ luật.</p>
    - bai_choi_invitation: {}
    - map:
        title: "Ba nơi, ba lối chơi"
        places:
          - {name: "Huế", latitude: "16.47", longitude: "107.58", note: "Mười một chòi, 56 quân bài tới.[^tap-chi-du-lich]"}
          - {name: "Hội An", latitude: "15.88", longitude: "108.34", note: "Mười chòi; trúng quân thì được cờ vàng.[^playing-bai-choi]"}
          - {name: "Bình Định", latitude: "13.78", longitude: "109.18", note: "Chín chòi; trúng quân thì được trao thẻ bài.[^binh-dinh-bai-choi]"}
        extent: "close"
        caption: "Bình Định được đánh dấu ở Quy Nhơn."
    - text: >-
        <h2>Một ván bài chòi</h2>
        <p>Có hai bộ bài giống hệt nhau. Một bộ chia cho các chòi, mỗi chòi ba quân, nên quân nào
        cũng chỉ nằm ở một chòi. Bộ kia cắm trong ống của người
        hô.[^hoi-an-bai-choi][^playing-bai-choi]</p>
        <ol><li>Người hô rút ngẫu nhiên một quân, hát một câu ám chỉ quân ấy, rồi mới xướng
        tên.</li>
        <li>Chòi có quân ấy gõ ba tiếng, và được trao một lá cờ vàng (Hội An) hoặc chính thẻ bài vừa
        rút (Bình Định).[^playing-bai-choi][^binh-dinh-bai-choi]</li>
        <li>Chòi nào đủ ba quân trước thì hô “Tới!” và thắng. Không có ván hòa. Ở Hội An, phần
        thưởng thường là chiếc đèn lồng hay một món quà lưu niệm.[^playing-bai-choi]</li></ol>
    - table:
        first_row_is_table_header: true
        table_header_choice: row
        data:
          - [Lối chơi, Hội An, Bình Định]
          - [Số chòi, "10", "9: tám chòi quanh sân, một chòi ở giữa"]
          - [Số người mỗi chòi, 4 hoặc 5, 3 đến 5]
          - [Số tên bài, "30", 27 (có nguồn ghi 30)]
          - [Ván dài nhất, 21 lượt rút, 19 lượt rút]
    - ruling: >-
        <p>Các nguồn không nói tới những điều sau, nên chúng tôi tự quy ước. Mỗi ván chia bài lại.
        Chủ hội chọn số ván. Chòi không có người ngồi vẫn chơi, và vẫn có thể thắng. Chòi lỡ không
        gõ vẫn được nhận cờ hoặc thẻ khi người hô chuyển sang quân khác.</p>
    - text: >-
        <h2>Nghe mà đoán</h2>
        <p>Người chơi không phải chọn nước đi nào, nên thắng thua hoàn toàn nhờ may. Cái tài là nghe
        câu hô mà nhận ra quân bài trước khi tên được xướng lên. Ở Hội An, người hô rút bài xong là
        ứng tác ngay;[^hoi-an-bai-choi] ở Bình Định, những câu ấy gọi là <i>câu
        thai</i>.[^binh-dinh-bai-choi]</p>
        <p>Chúng tôi chưa có câu hô cổ truyền nào đi kèm quân bài của nó, cũng chưa có hình mặt bài
        thật. Vì vậy những lời gợi ý và hình vẽ có sẵn đều do chúng tôi
        tự soạn, tự vẽ. Phần nào do giám tuyển thay hoặc thêm đều được ghi rõ ở từng quân bài.</p>
    - bai_choi_card: {card: hoi-an/ba-ga}
    - quiz:
        question: Chòi bạn đã có hai lá cờ, và người hô vừa xướng tên quân thứ ba của bạn. Bạn làm gì?
        options:
          - {text: "Úp quân bài xuống, không để ai biết", correct: false, why: "Bài chòi không phải trò giấu bài. Phải lên tiếng thì người hô mới biết chòi nào trúng."}
          - {text: "Gõ ba tiếng rồi hô “Tới!”", correct: true, why: "Chòi bạn đủ ba quân trước tiên, nên thắng ván này."}
    - text: >-
        <h2>Hai bộ bài</h2>
        <p>Tên bài thường gồm một con số và một tiếng nôm na: Ba Gà, Sáu Hột, Nhì Nghèo. Bấm vào một
        quân để xem nghĩa. Đây là 30 quân chúng tôi dùng cho lối Hội An.</p>
    - bai_choi_deck: {tradition: hoi-an}
    - text: >-
        <p>Còn đây là 27 quân của Bình Định. Có tên trùng với bộ trên, nhưng hai bộ không bao giờ
        trộn lẫn.</p>
    - bai_choi_deck: {tradition: binh-dinh}
    - text: >-
        <h2>Huế chơi khác</h2>
        <p>Hội bài chòi ở Huế có mười một chòi, và dùng 56 quân của <a linktype="page"
        id="@page:bai-toi">bộ bài tới</a>,[^tap-chi-du-lich] tức 28 cặp, mỗi tên hai quân. Hai lối
        chơi ở trên không phải là lối của Huế. Dưới đây là cách bày một hội mười một
        chòi.[^heritage-bai-choi]</p>
    - huts:
        centre: Chòi trung ương là chỗ của ban tổ chức. Các chòi khác xếp dọc hai bên.
        players: Mười chòi con dành cho người chơi. Ai nấy cầm bài, lắng nghe, chờ quân của mình được gọi tên.
        caller: Anh hiệu, chị hiệu là người dẫn cuộc chơi. Họ nổi trống mời khách lên chòi, rồi hò để báo tên từng quân bài.
        band: Ban nhạc có kèn, trống, đàn nhị và sanh, tấu lên từ lúc mở hội.
        caption: Số chòi vẽ đúng theo tài liệu; chỗ đứng của người hô và ban nhạc là do chúng tôi phỏng đoán.
    - text: >-
        <p>Một du khách đến cầu ngói Thanh Toàn ngày mồng bảy Tết năm 2024 kể lại: người hò là một
        phụ nữ đội nón lá, mặc áo tím. Người trong chòi gõ thanh tre giữ nhịp, hễ nghe trúng tên
        quân bài mình đang cầm thì gõ ba tiếng và hô lên.[^tuoi-tre-2024] Vì thế người đứng xem cũng
        có phần vui: không cầm quân bài nào vẫn được nghe trọn những câu hò. Còn ở Huế ra bài và
        phân thắng thua thế nào thì các nguồn chúng tôi có chưa nói rõ.</p>
    - text: >-
        <h2>Từ sân làng đến danh sách của UNESCO</h2>
        <p>Ngày 7 tháng 12 năm 2017, Nghệ thuật Bài chòi Trung Bộ được ghi vào Danh sách Di sản văn
        hóa phi vật thể đại diện của nhân loại.[^vietnamplus-2017] Di sản ấy gồm cả hội chơi trên
        chòi lẫn lối trình diễn trên chiếu. Những người nắm giữ di sản không chỉ có các anh hiệu,
        chị hiệu mà còn có thợ làm bài và thợ dựng chòi. Nghề phần lớn truyền miệng trong gia đình;
        vào lúc ghi danh đã có gần 90 đội, nhóm và câu lạc bộ.[^unesco-2017]</p>
        <p>Ở Huế, Thủy Thanh, nơi có cầu ngói Thanh Toàn, là một trong số ít nơi còn giữ hội. Tết
        năm 2022, hội mở từ mồng hai đến mồng sáu.[^thuy-thanh-2022] Tết năm sau, một đoàn khách Anh
        cũng lên chòi, mỗi chòi có người làng hướng dẫn.[^thanh-toan-2023] Muốn dự hội, bạn nên hỏi
        lại lịch của năm nay.</p>
    - button: {label: Lên chòi chơi một ván, game: "games:bai-choi"}
  sources:
    - citation: {source: "@source:hoi-an-bai-choi", note: "Tiếng Anh."}
    - citation: {source: "@source:playing-bai-choi", note: "Tiếng Anh."}
    - citation: {source: "@source:binh-dinh-bai-choi", note: "Tiếng Anh."}
    - citation: {source: "@source:heritage-bai-choi", note: "Tiếng Anh."}
    - citation: {source: "@source:tap-chi-du-lich"}
    - citation: {source: "@source:tuoi-tre-2024", note: "Tiếng Anh."}
    - citation: {source: "@source:vietnamplus-2017", note: "Tiếng Anh."}
    - citation: {source: "@source:unesco-2017", note: "Tiếng Anh."}
    - citation: {source: "@source:thuy-thanh-2022", note: "Tiếng Anh."}
    - citation: {source: "@source:thanh-toan-2023", note: "Tiếng Anh."}
en:
  title: Bài chòi, the card game you listen to
  slug: bai-choi
  summary: The players sit in bamboo huts, and a caller sings a clue to each card. Learn the game as Hội An and Bình Định play it, and then sit in a hut yourself.
  cover_caption: "A game of bài chòi, drawn from written descriptions. It does not show any one festival."
  body:
    - text: >-
        <p><i>Bài chòi</i> means “cards in huts”. At Tết, the lunar new year, people in central
        Vietnam build bamboo huts in a village yard, climb in, and listen. A caller draws a card and
        sings about it, and the hut that holds that card answers. People come to have fun and to
        test their luck for the year, more than to win.[^heritage-bai-choi]</p>
        <p>Each place has its own way of playing. Here you can play the games of <b>Hội An</b> and
        <b>Bình Định</b>. Huế’s game is different, and we do not have all its rules.</p>
    - bai_choi_invitation: {}
    - map:
        title: "Three places, three ways to play"
        places:
          - {name: "Huế", latitude: "16.47", longitude: "107.58", note: "Eleven huts, and 56 bài tới cards.[^tap-chi-du-lich]"}
          - {name: "Hội An", latitude: "15.88", longitude: "108.34", note: "Ten huts. A called card earns a yellow flag.[^playing-bai-choi]"}
          - {name: "Bình Định", latitude: "13.78", longitude: "109.18", note: "Nine huts. A called card earns the drawn stick.[^binh-dinh-bai-choi]"}
        extent: "close"
        caption: "Bình Định is marked at the city of Quy Nhơn."
    - text: >-
        <h2>How a round is played</h2>
        <p>There are two matching sets of cards. One is dealt out, three cards to a hut, so each
        name is in exactly one hut. The other set stands in the caller’s
        tube.[^hoi-an-bai-choi][^playing-bai-choi]</p>
        <ol><li>The caller draws a card at random, sings a verse that points to it, and then names
        it.</li>
        <li>The hut that holds it knocks three times. It is given a yellow flag in Hội An, or the
        drawn card, a bamboo stick, in Bình Định.[^playing-bai-choi][^binh-dinh-bai-choi]</li>
        <li>The first hut to have all three of its cards called shouts <i>“Tới!”</i>, “I’m there!”,
        and wins. There are no ties. In Hội An the prize is usually a lantern or a
        souvenir.[^playing-bai-choi]</li></ol>
    - table:
        first_row_is_table_header: true
        table_header_choice: row
        data:
          - [The game, Hội An, Bình Định]
          - [Huts, "10", "9: eight around the ground, and one in the middle"]
          - [People in a hut, 4 or 5, 3 to 5]
          - [Names of cards, "30", 27 (one source says 30)]
          - [Longest round, 21 draws, 19 draws]
    - ruling: >-
        <p>Our sources do not cover these points, so we have decided them. The cards are dealt again
        for each round. The host chooses the number of rounds. A hut that nobody sits in still
        plays, and can win. A hut that forgets to knock still gets its flag or stick when the caller
        moves on.</p>
    - text: >-
        <h2>Listen, and guess</h2>
        <p>Players make no choices, so winning is pure luck. The skill is to know the card from the
        verse, before it is named. In Hội An the caller makes up a verse on the
        spot.[^hoi-an-bai-choi] In Bình Định the sung lines are called <i>câu
        thai</i>.[^binh-dinh-bai-choi]</p>
        <p>We have no traditional verse together with its card, and no picture of a real card. So this site comes with plain clues and drawings of our
        own. Where a curator has added something, the card says so.</p>
    - bai_choi_card: {card: hoi-an/ba-ga}
    - quiz:
        question: Your hut has two flags, and the caller names your third card. What do you do?
        options:
          - {text: "Turn it face down, and tell nobody", correct: false, why: "You do not hide your cards in this game. The caller needs to hear which hut has the card."}
          - {text: "Knock three times and shout “Tới!”", correct: true, why: "Yours is the first hut to have all three cards called, so it wins the round."}
    - text: >-
        <h2>Two decks</h2>
        <p>Most names are a number and an everyday word: Three Chickens, Six Seeds. Choose a card to
        see what its name means. These are the 30 that we use for Hội An’s game.</p>
    - bai_choi_deck: {tradition: hoi-an}
    - text: >-
        <p>These are Bình Định’s 27. Some names are in both decks, but the decks are never
        mixed.</p>
    - bai_choi_deck: {tradition: binh-dinh}
    - text: >-
        <h2>Huế plays a different game</h2>
        <p>In Huế there are eleven huts, and the game uses 56 <a linktype="page"
        id="@page:bai-toi">bài tới cards</a>,[^tap-chi-du-lich] two each of 28 names. Neither of the
        games above is Huế’s. This is how a game with eleven huts is
        arranged.[^heritage-bai-choi]</p>
    - huts:
        centre: The central hut, chòi trung ương, is for the organisers. The other huts stand on both sides of it.
        players: The players sit in ten smaller huts. They hold their cards, and listen for the names of those cards.
        caller: The caller runs the game, and is known as anh hiệu (a man) or chị hiệu (a woman). The caller beats a drum to invite players into the huts, and then sings the name of each card.
        band: The band starts to play when the game opens. It has a horn, a drum, wooden clappers and a đàn nhị, a fiddle with two strings.
        caption: Our source describes eleven huts, as shown here. The positions of the caller and the band are our guess.
    - text: >-
        <p>A visitor described a game at Thanh Toàn bridge, near Huế, on the seventh day of Tết (the
        lunar new year) in 2024. The singer was a woman in a conical hat and a purple blouse. The
        players beat the rhythm with bamboo sticks. When they heard the name of one of their cards,
        they knocked three times and called out.[^tuoi-tre-2024] You do not need cards to enjoy the
        game, because everyone can listen to the songs. Our sources do not explain how the cards are
        played in Huế, or how a round is won.</p>
    - text: >-
        <h2>On UNESCO’s list</h2>
        <p>On 7 December 2017, UNESCO added the art of bài chòi in central Vietnam to its
        Representative List of the Intangible Cultural Heritage of Humanity.[^vietnamplus-2017] The
        listing covers both the game in the huts and performances given on a mat. It recognises the
        callers, and also the people who make the cards and build the huts. Most of them learn from
        their families, by word of mouth. In 2017 there were nearly 90 teams, groups and
        clubs.[^unesco-2017]</p>
        <p>Thủy Thanh, where Thanh Toàn bridge stands, is one of the few places around Huế that
        still hold the festival. In 2022 it ran from the second day of Tết to the
        sixth.[^thuy-thanh-2022] The next year a group from Britain joined in, with a villager in
        each hut to help them.[^thanh-toan-2023] Ask locally for this year’s dates.</p>
    - button: {label: Sit in a hut and play, game: "games:bai-choi"}
  sources:
    - citation: {source: "@source:hoi-an-bai-choi"}
    - citation: {source: "@source:playing-bai-choi"}
    - citation: {source: "@source:binh-dinh-bai-choi"}
    - citation: {source: "@source:heritage-bai-choi"}
    - citation: {source: "@source:tap-chi-du-lich", note: "In Vietnamese."}
    - citation: {source: "@source:tuoi-tre-2024"}
    - citation: {source: "@source:vietnamplus-2017"}
    - citation: {source: "@source:unesco-2017"}
    - citation: {source: "@source:thuy-thanh-2022"}
    - citation: {source: "@source:thanh-toan-2023"}
