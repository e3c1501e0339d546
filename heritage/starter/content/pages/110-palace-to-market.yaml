type: troxua_articles.ArticlePage
parent: "@page:articles"
both: {cover: gate, unreviewed: true, written_on: 2026-12-25}
vi:
  title: Từ Đại Nội ra chợ Đông Ba
  slug: tu-dai-noi-ra-cho-dong-ba
  summary: Xăm hường đã đi từ cung vua qua các phủ đệ rồi ra tới sạp chợ. Dọc đường, ngà voi nhường chỗ cho xương, và mặt thẻ cũng đổi khác.
  cover_caption: "Một cổng cung điện do chúng tôi hình dung theo lối kiến trúc Huế, không vẽ lại công trình nào."
  body:
    - text: >-
        <p>Từ cửa Đại Nội đi bộ ra chợ Đông Ba chẳng mất bao lâu. Còn xăm hường mất bao nhiêu năm
        mới từ trong cung ra tới chợ thì chúng tôi chưa thấy tài liệu nào nói. Ta chỉ biết trò chơi
        đã qua những chặng nào, và mỗi chặng để lại những bộ thẻ ra sao.</p>
    - text: >-
        <h2>Trong cung cấm</h2>
        <p>Nhà nghiên cứu Trần Đức Anh Sơn cho rằng trò chơi có gốc Trung Hoa, và ở Huế thì hoàng
        cung biết đến trước tiên. Dấu tích thời ấy là <a linktype="page" id="@page:tu-duc-story">bộ
        thẻ ngà của vua Tự Đức</a>, có lẽ xưa nhất trong những bộ còn ở cố
        đô.[^tran-duc-anh-son-2016] Ông Đặng Văn Tố, một người thợ làm thẻ lâu năm, kể rằng thuở ấy
        ngồi quanh chiếc tô là giới quý tộc và các cung tần; ngà thì hiếm, dân thường khó mà sắm
        nổi.[^ngay-nay-dang-van-to]</p>
        <h2>Qua cửa phủ</h2>
        <p>Chặng thứ hai là dinh phủ của các ông hoàng và quan lại. <a linktype="page"
        id="@page:ngoc-son-story">Bộ thẻ của phò mã Nguyễn Hữu Tiễn</a> là một ví dụ: vẫn bằng ngà,
        nhưng nhỏ hơn bộ của vua, ít chữ hơn và chỉ dùng một màu đỏ.[^tran-duc-anh-son-2016]</p>
    - map:
        title: "Ba chặng trong một góc thành phố"
        places:
          - {name: "Đại Nội", latitude: "16.470", longitude: "107.577", note: "Thoạt tiên, trò này chơi trong cung.[^tran-duc-anh-son-2016]"}
          - {name: "Phủ Ngọc Sơn", latitude: "16.478", longitude: "107.589", note: "Kế đến là các phủ đệ. Phủ thờ này ở khu Gia Hội còn giữ một bộ thẻ ngà.[^tran-duc-anh-son-2016]"}
          - {name: "Chợ Đông Ba", latitude: "16.473", longitude: "107.589", note: "Sau cùng mới lan ra dân gian. Năm 2016, chợ có bán thẻ xương.[^tran-duc-anh-son-2016]"}
        routes:
          - {name: "Thứ tự lan truyền", stops: "Đại Nội\nPhủ Ngọc Sơn\nChợ Đông Ba"}
        extent: "close"
        caption: "Mỗi nơi chỉ là ví dụ cho một chặng; mũi tên không phải đường đi của một bộ thẻ nào. Vị trí chỉ là gần đúng."
    - text: >-
        <h2>Ra phố</h2>
        <p>Ra đến dân gian thì bộ thẻ cũng phải bình dân theo. Xương và gỗ thế chỗ ngà, và việc làm
        thẻ dần thành một nghề.[^ngay-nay-dang-van-to] Năm 2016, khách ghé chợ Đông Ba gặp phần
        nhiều là thẻ xương, màu rực rỡ; có bộ dùng hình vẽ và chấm đỏ thay chữ Hán. Nhìn những bộ
        thẻ mới ấy, Trần Đức Anh Sơn không khỏi tiếc nét xưa.[^tran-duc-anh-son-2016] Nhưng cũng nhờ
        hình và chấm mà người không đọc được chữ Hán vẫn nhận ra thẻ mình vừa giành được.</p>
        <h2>Rồi trở lại hoàng cung</h2>
        <p>Khi Festival Huế dựng lại sinh hoạt cung đình trong chương trình Đêm Hoàng Cung, xăm
        hường có mặt bên cạnh thả thơ (đoán chữ trong câu thơ) và đầu hồ (ném que vào
        bình).[^dem-hoang-cung] Trò xưa về lại chốn cũ, có điều người chơi nay là du khách.</p>
    - timeline:
        title: Từ thẻ ngà đến thẻ xương
        events:
          - {when: "1847–1883", what: "Đời vua Tự Đức, chủ nhân bộ thẻ ngà ở điện Hòa Khiêm.[^tu-duc-wikipedia]"}
          - {when: "1885–1889", what: "Đời vua Đồng Khánh, niên đại của bộ thẻ ở phủ thờ công chúa Ngọc Sơn.[^tran-duc-anh-son-2016]"}
          - {when: "1899", what: "Vua Thành Thái cho dời chợ Đông Ba ra bờ bắc sông Hương.[^lieu-quan-gia-hoi]"}
          - {when: "2006", what: "Festival Huế bắt đầu có chương trình Đêm Hoàng Cung.[^dem-hoang-cung]"}
          - {when: "2016", what: "Chợ Đông Ba và các hiệu mỹ nghệ có bán thẻ xương.[^tran-duc-anh-son-2016]"}
    - quiz:
        question: Có người đưa bạn xem một bộ thẻ ngà và quả quyết đó là đồ trong cung. Riêng chất liệu ngà đã đủ làm bằng chứng chưa?
        options:
          - {text: "Đủ, vì chỉ vua mới dùng ngà", correct: false, why: "Bộ của phò mã Nguyễn Hữu Tiễn cũng bằng ngà, nhưng là đồ của tư gia."}
          - {text: "Chưa, ngà chỉ cho biết chủ nhân khá giả", correct: true, why: "Muốn biết của ai, phải xét thêm chữ khắc và nơi bộ thẻ được lưu giữ."}
          - {text: "Chưa, vì trong cung chỉ dùng thẻ tre", correct: false, why: "Đúng là chưa đủ, nhưng không phải vì lẽ ấy: chính bộ của vua Tự Đức làm bằng ngà."}
  sources:
    - citation: {source: "@source:tran-duc-anh-son-2016"}
    - citation: {source: "@source:ngay-nay-dang-van-to"}
    - citation: {source: "@source:dem-hoang-cung", note: "Tiếng Anh."}
    - citation: {source: "@source:tu-duc-wikipedia", note: "Tiếng Anh."}
    - citation: {source: "@source:lieu-quan-gia-hoi"}
en:
  title: From the palace to Đông Ba market
  slug: from-palace-to-market
  summary: Xăm hường spread from the emperor’s palace to the homes of princes, and then to the whole town. On the way, its ivory prize sticks were replaced by cheaper ones of bone.
  cover_caption: "An imagined palace gate, in the style of Huế. It is not a record of any real building."
  body:
    - text: >-
        <p>It is a short walk from the Imperial City, Huế’s old palace, to Đông Ba market. We do not
        know how long xăm hường took to spread from one to the other, because our sources do not
        say. They do tell us who played it first and who played it next, and what their tallies, the
        game’s prize sticks, were like.</p>
    - text: >-
        <h2>In the palace</h2>
        <p>The researcher Trần Đức Anh Sơn writes that the game came from China, and that the royal
        court was the first to play it in Huế. <a linktype="page" id="@page:tu-duc-story">Emperor Tự
        Đức’s ivory set</a> comes from the court, and may be the oldest set left in the
        city.[^tran-duc-anh-son-2016] Đặng Văn Tố, who has made tallies for decades, says that the
        players then were nobles and women of the palace. Ivory was rare, and ordinary people could
        hardly afford a set.[^ngay-nay-dang-van-to]</p>
        <h2>In the homes of princes</h2>
        <p>Princes and high officials played it next. <a linktype="page"
        id="@page:ngoc-son-story">The set of Nguyễn Hữu Tiễn</a>, who married a princess, is an
        example. It is also made of ivory, but it is smaller than the emperor’s. It has fewer words,
        and they are all in red.[^tran-duc-anh-son-2016]</p>
    - map:
        title: "Three stages, in one corner of the city"
        places:
          - {name: "Imperial City", latitude: "16.470", longitude: "107.577", note: "The court played first.[^tran-duc-anh-son-2016]"}
          - {name: "Ngọc Sơn shrine", latitude: "16.478", longitude: "107.589", note: "Then came the homes of princes and officials. This one, in Gia Hội, has kept an ivory set.[^tran-duc-anh-son-2016]"}
          - {name: "Đông Ba market", latitude: "16.473", longitude: "107.589", note: "Last came the town. Bone sets were on sale here in 2016.[^tran-duc-anh-son-2016]"}
        routes:
          - {name: "The order in which the game spread", stops: "Imperial City\nNgọc Sơn shrine\nĐông Ba market"}
        extent: "close"
        caption: "Each place is only an example of its stage: no set is known to have made this journey. Positions are approximate."
    - text: >-
        <h2>In the town</h2>
        <p>Ordinary families needed cheaper tallies. These were made of bone or wood, and making
        them became a trade.[^ngay-nay-dang-van-to] In 2016, most sets at Đông Ba market were of
        bone, in bright colours. Some had pictures and red spots instead of Chinese (Hán)
        characters. Trần Đức Anh Sơn writes that he misses the old style.[^tran-duc-anh-son-2016]
        But the new tallies have one advantage: you can tell what you have won without reading the
        characters.</p>
        <h2>Back in the palace</h2>
        <p>The Huế Festival recreated life at court in an evening programme called Đêm Hoàng Cung,
        or Royal Palace by Night. It included xăm hường, together with <i>thả thơ</i> (guessing a
        word in a poem) and <i>đầu hồ</i> (throwing sticks into a vase).[^dem-hoang-cung] So the
        game returned to the palace, and this time the players were visitors.</p>
    - timeline:
        title: From ivory to bone
        events:
          - {when: "1847–1883", what: "The reign of Emperor Tự Đức, who owned the ivory set in the Hòa Khiêm hall, at his tomb.[^tu-duc-wikipedia]"}
          - {when: "1885–1889", what: "The reign of Emperor Đồng Khánh. Nguyễn Hữu Tiễn’s set dates from this time.[^tran-duc-anh-son-2016]"}
          - {when: "1899", what: "Emperor Thành Thái moves Đông Ba market to the north bank of the Perfume River.[^lieu-quan-gia-hoi]"}
          - {when: "2006", what: "Royal Palace by Night becomes part of the Huế Festival.[^dem-hoang-cung]"}
          - {when: "2016", what: "Bone sets are on sale at Đông Ba market and in craft shops.[^tran-duc-anh-son-2016]"}
    - quiz:
        question: Someone shows you an ivory set, and says that it came from the palace. Does the ivory prove this?
        options:
          - {text: "Yes: only the emperor used ivory", correct: false, why: "Nguyễn Hữu Tiễn’s set is ivory too, and it belonged to a private family."}
          - {text: "No: it shows only that the owner was rich", correct: true, why: "To find out whose set it was, you need to read its words and learn where it has been kept."}
          - {text: "No: the palace used only bamboo", correct: false, why: "The ivory does not prove it, but this reason is wrong. Emperor Tự Đức’s own set is ivory."}
  sources:
    - citation: {source: "@source:tran-duc-anh-son-2016", note: "In Vietnamese."}
    - citation: {source: "@source:ngay-nay-dang-van-to", note: "In Vietnamese."}
    - citation: {source: "@source:dem-hoang-cung"}
    - citation: {source: "@source:tu-duc-wikipedia"}
    - citation: {source: "@source:lieu-quan-gia-hoi", note: "In Vietnamese."}
