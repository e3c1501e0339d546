type: troxua_articles.ArticlePage
parent: "@page:articles"
both: {cover: river, unreviewed: true, written_on: 2026-12-25}
vi:
  title: Đến Huế tìm xăm hường
  slug: den-hue-tim-xam-huong
  summary: Một khu lăng, một ngôi nhà vườn, Đại Nội và chợ Đông Ba. Những nơi từng trưng bày, tổ chức chơi hay bán xăm hường. Thông tin có thể đã cũ, nên bạn hãy hỏi lại trước khi đi.
  cover_caption: "Cảnh sông Hương do chúng tôi hình dung theo lối vẽ trên đồ sứ men lam, không tả một nơi cụ thể."
  body:
    - text: >-
        <p>Xăm hường là trò chơi trong nhà, nên khách phương xa ít khi tình cờ gặp được. Dưới đây là
        những nơi tài liệu có nhắc tới. Thông tin nào cũng ghi rõ là của năm nào; chúng tôi chưa
        kiểm chứng tình hình hiện nay, nên bạn hãy hỏi trước khi đến.</p>
    - map:
        title: "Năm nơi trong bài"
        places:
          - {name: "Lăng Tự Đức", latitude: "16.433", longitude: "107.566", note: "Xem bộ thẻ của vua (2016)."}
          - {name: "Phủ Ngọc Sơn", latitude: "16.478", longitude: "107.589", note: "Xem bộ thẻ của phò mã, nếu gia đình cho phép (2016)."}
          - {name: "Đại Nội", latitude: "16.470", longitude: "107.577", note: "Chơi xăm hường mồng Một Tết (2026)."}
          - {name: "Cầu ngói Thanh Toàn", latitude: "16.467", longitude: "107.643", note: "Chơi bài chòi ngày Tết (2023)."}
          - {name: "Chợ Đông Ba", latitude: "16.473", longitude: "107.589", note: "Mua bộ thẻ xương (2016)."}
        extent: "close"
        caption: "Vị trí chỉ là gần đúng, không dùng để tìm đường."
    - text: >-
        <h2>Xem ở đâu</h2>
        <p><b>Lăng Tự Đức.</b> Năm 2016, <a linktype="page" id="@page:tu-duc-set">bộ thẻ của nhà
        vua</a> được bày ở điện Hòa Khiêm.[^tran-duc-anh-son-2016] Từ hồ Lưu Khiêm, lên bậc cấp rồi
        qua cổng là tới điện, nơi thờ vua và hoàng hậu.[^seasite-tombs] Nếu gặp bộ thẻ, bạn thử tìm
        chữ 葩, và những chiếc đã mòn vì tay người chơi.</p>
        <p><b>Phủ thờ công chúa Ngọc Sơn.</b> Ngôi nhà vườn ở đường Nguyễn Chí Thanh, khu Gia Hội,
        do con cháu phò mã trông nom.[^kham-pha-hue-ngoc-son] Năm 2016, gia đình còn giữ <a
        linktype="page" id="@page:ngoc-son-set">bộ thẻ ngà của ông</a>.[^tran-duc-anh-son-2016] Đây
        là vật gia bảo ở nhà riêng, muốn xem thì nên xin phép.</p>
        <h2>Chơi ở đâu</h2>
        <p><b>Đại Nội.</b> Đêm Hoàng Cung, có trong Festival Huế từ năm 2006, đã đưa xăm hường trở
        lại cùng thả thơ (đoán chữ trong câu thơ) và đầu hồ (ném que vào bình).[^dem-hoang-cung] Năm
        2017, Bảo tàng Cổ vật Cung đình Huế cho biết trò chơi được tổ chức vào mồng Một Tết, và từ
        ngày 22 tháng 4 năm ấy thì có cả trong chương trình Đại Nội về đêm.[^bao-tang-co-vat-2017]
        Chúng tôi chưa rõ chương trình ấy hiện còn hay không. Mồng Một Tết năm 2026, khách vẫn được
        chơi xăm hường ở phía sau điện Thái Hòa, cùng với đầu hồ, thả thơ và bài
        vụ.[^hue-ngay-nay-2026] Bài vụ không dùng lá bài, mà dùng một con vụ (con quay) tám mặt, mỗi
        mặt có hình một con vật.[^bai-vu-2017]</p>
        <p><b>Cầu ngói Thanh Toàn.</b> Đến Huế dịp Tết, bạn có thể tìm thêm một trò xưa khác. Mồng
        Hai Tết năm 2023, hội <a linktype="page" id="@page:bai-choi">bài chòi</a> bên cầu có cả du
        khách nước ngoài lên chòi dự cuộc.[^thanh-toan-2023]</p>
    - timeline:
        title: "Xăm hường ở Đại Nội qua tư liệu"
        events:
          - {when: "2006", what: "Festival Huế bắt đầu có Đêm Hoàng Cung.[^dem-hoang-cung]"}
          - {when: "2017", what: "Chơi vào mồng Một Tết, và cả buổi tối từ ngày 22 tháng 4.[^bao-tang-co-vat-2017]"}
          - {when: "2026", what: "Chơi ở phía sau điện Thái Hòa, mồng Một Tết.[^hue-ngay-nay-2026]"}
    - text: >-
        <h2>Mua ở đâu</h2>
        <p><b>Chợ Đông Ba</b> và các hiệu mỹ nghệ có bán thẻ xương, theo ghi nhận năm
        2016.[^tran-duc-anh-son-2016] Bạn nên chọn thẻ xương hoặc thẻ tre, đừng mua ngà, và nhớ đếm
        cho đủ 63 thẻ với sáu hột. Còn chiếc tô thì bếp nhà nào cũng có.</p>
    - quiz:
        question: Ở sạp hàng, bạn xếp một bộ thẻ không có chữ thành từng chồng theo cỡ, đếm được 1, 2, 4, 7, 16 và 32 chiếc. Bộ này thiếu thẻ gì?
        options:
          - {text: "Một thẻ Tiến sĩ", correct: true, why: "Chồng sau phải gấp đôi chồng trước, nên chồng thứ tư phải có tám chiếc. Đó là Tiến sĩ."}
          - {text: "Một thẻ Hội nguyên", correct: false, why: "Hội nguyên là chồng bốn chiếc, và chồng ấy đã đủ."}
          - {text: "Không thiếu gì", correct: false, why: "Cộng lại mới được 62. Bạn xem chồng nào chưa gấp đôi chồng trước nó."}
    - button: {label: Học cách chơi trước khi đi, page: "@page:how-to-play-xam-huong"}
  sources:
    - citation: {source: "@source:tran-duc-anh-son-2016"}
    - citation: {source: "@source:seasite-tombs", note: "Tiếng Anh."}
    - citation: {source: "@source:kham-pha-hue-ngoc-son", note: "Tiếng Anh."}
    - citation: {source: "@source:dem-hoang-cung", note: "Tiếng Anh."}
    - citation: {source: "@source:bao-tang-co-vat-2017", note: "Tiếng Anh."}
    - citation: {source: "@source:hue-ngay-nay-2026"}
    - citation: {source: "@source:bai-vu-2017", note: "Tiếng Anh."}
    - citation: {source: "@source:thanh-toan-2023", note: "Tiếng Anh."}
en:
  title: Finding the game in Huế
  slug: finding-the-game-in-hue
  summary: Where people have seen, played and bought xăm hường in Huế. We give the year of each report, so please check before you go.
  cover_caption: "An imagined view of the Perfume River, in the style of blue-and-white porcelain. It shows no real place."
  body:
    - text: >-
        <p>Xăm hường is played at home, so travellers seldom see it by chance. These are the places
        that our sources mention, with the year of each report. We have not checked what is there
        today, so please ask before you go.</p>
    - map:
        title: "The five places"
        places:
          - {name: "Tự Đức’s tomb", latitude: "16.433", longitude: "107.566", note: "To see: the emperor’s set (2016)."}
          - {name: "Ngọc Sơn shrine", latitude: "16.478", longitude: "107.589", note: "To see, with the family’s permission: their ivory set (2016)."}
          - {name: "Imperial City", latitude: "16.470", longitude: "107.577", note: "To play: on the first day of Tết (2026)."}
          - {name: "Thanh Toàn bridge", latitude: "16.467", longitude: "107.643", note: "To play: bài chòi, at Tết (2023)."}
          - {name: "Đông Ba market", latitude: "16.473", longitude: "107.589", note: "To buy: bone sets (2016)."}
        extent: "close"
        caption: "Positions are approximate, so use a street map to find your way."
    - text: >-
        <h2>Where to see it</h2>
        <p><b>Emperor Tự Đức’s tomb.</b> In 2016, <a linktype="page" id="@page:tu-duc-set">the
        emperor’s set</a> was on show in the Hòa Khiêm hall.[^tran-duc-anh-son-2016] The hall is a
        shrine to him and his empress. From Lưu Khiêm lake, go up the steps and through the
        gate.[^seasite-tombs] If the set is there, look at its tallies, the ivory sticks that
        players win. Some are worn from use, and one has the unusual character 葩.</p>
        <p><b>Princess Ngọc Sơn’s shrine.</b> This garden house is in Nguyễn Chí Thanh Street, in
        the Gia Hội quarter. Her husband’s descendants look after it.[^kham-pha-hue-ngoc-son] In
        2016 they still had <a linktype="page" id="@page:ngoc-son-set">his ivory
        set</a>.[^tran-duc-anh-son-2016] It is a family treasure in a private home, so you will need
        to ask permission to see it.</p>
        <h2>Where to play it</h2>
        <p><b>The Imperial City.</b> This is Huế’s old palace. An evening programme called Royal
        Palace by Night, part of the Huế Festival from 2006, brought the game back here. It also
        offered <i>thả thơ</i> (guessing a word in a poem) and <i>đầu hồ</i> (throwing sticks into a
        vase).[^dem-hoang-cung] In 2017 the Huế Museum of Royal Antiquities said that xăm hường was
        played in the palace on the first day of Tết, the lunar new year. From 22 April that year,
        visitors could also play it in the evenings.[^bao-tang-co-vat-2017] We do not know whether
        those evenings still take place.</p>
        <p>On the first day of Tết in 2026, visitors played xăm hường behind the Thái Hòa hall,
        along with đầu hồ, thả thơ and <i>bài vụ</i>.[^hue-ngay-nay-2026] Bài vụ uses a spinning top
        with eight sides, each showing an animal.[^bai-vu-2017]</p>
        <p><b>Thanh Toàn bridge.</b> If you come at Tết, look for another old game too: <a
        linktype="page" id="@page:bai-choi">bài chòi</a>, a card game played in bamboo huts. On the
        second day of Tết in 2023, foreign visitors joined a game beside this tile-roofed
        bridge.[^thanh-toan-2023]</p>
    - timeline:
        title: "Reports of play in the Imperial City"
        events:
          - {when: "2006", what: "Royal Palace by Night joins the Huế Festival.[^dem-hoang-cung]"}
          - {when: "2017", what: "Played on the first day of Tết, and in the evenings from 22 April.[^bao-tang-co-vat-2017]"}
          - {when: "2026", what: "Played behind the Thái Hòa hall, on the first day of Tết.[^hue-ngay-nay-2026]"}
    - text: >-
        <h2>Where to buy it</h2>
        <p><b>Đông Ba market</b> and the craft shops were selling bone sets in
        2016.[^tran-duc-anh-son-2016] Choose bone or bamboo, never ivory. Check that the set has all
        63 tallies and six dice. For the bowl, you can use any deep one from your kitchen.</p>
    - quiz:
        question: At a market stall, you find a set with no writing on it. You sort the tallies by size, and count piles of 1, 2, 4, 7, 16 and 32. What is missing?
        options:
          - {text: "A Tiến sĩ, the 4-point tally", correct: true, why: "Each pile should have twice as many as the one before, so the fourth pile needs eight. Those are the Tiến sĩ."}
          - {text: "A Hội nguyên, the 8-point tally", correct: false, why: "The Hội nguyên are the pile of four, which is complete."}
          - {text: "Nothing", correct: false, why: "The piles add up to only 62. Look for the pile that is not twice as big as the one before."}
    - button: {label: Learn to play before you go, page: "@page:how-to-play-xam-huong"}
  sources:
    - citation: {source: "@source:tran-duc-anh-son-2016", note: "In Vietnamese."}
    - citation: {source: "@source:seasite-tombs"}
    - citation: {source: "@source:kham-pha-hue-ngoc-son"}
    - citation: {source: "@source:dem-hoang-cung"}
    - citation: {source: "@source:bao-tang-co-vat-2017"}
    - citation: {source: "@source:hue-ngay-nay-2026", note: "In Vietnamese."}
    - citation: {source: "@source:bai-vu-2017"}
    - citation: {source: "@source:thanh-toan-2023"}
