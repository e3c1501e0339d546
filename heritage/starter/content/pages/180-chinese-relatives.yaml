type: troxua_articles.ArticlePage
parent: "@page:articles"
both: {cover: mooncakes, unreviewed: true, written_on: 2026-12-25}
vi:
  title: Họ hàng bên Trung Hoa
  slug: ho-hang-ben-trung-hoa
  summary: Quảng Đông đổ sáu hột lấy thẻ tre, Phúc Kiến đổ sáu hột lấy bánh Trung thu. Ở đâu cũng 63 phần thưởng, và ai cũng mong đỗ Trạng.
  cover_caption: "Bánh Trung thu, phần thưởng của trò Bo Bing. Hình chỉ để minh họa."
  body:
    - text: >-
        <p>Một người Huế lạc vào đêm Trung thu ở Hạ Môn (Phúc Kiến) có lẽ chưa cần nhìn đã nhận ra
        trò chơi quen: vẫn tiếng sáu hột reo trong lòng tô sứ. Xăm hường có ít nhất hai người bà con
        ở miền nam Trung Hoa.</p>
    - map:
        title: "Ba nơi, cùng 63 phần thưởng"
        places:
          - {name: "Huế", latitude: "16.47", longitude: "107.58", note: "Xăm hường: thẻ ngà, xương hay tre.[^tran-duc-anh-son-2016]"}
          - {name: "Quảng Đông", latitude: "23.15", longitude: "113.32", note: "Trạng nguyên trù: thẻ tre, được ghi lại năm 1893.[^culin-1893]"}
          - {name: "Hạ Môn", latitude: "24.45", longitude: "118.08", note: "Bo Bing, ở Phúc Kiến: bánh Trung thu.[^bo-bing-wikipedia]"}
        extent: "close"
        caption: "Quảng Đông được đánh dấu ở tỉnh lỵ Quảng Châu. Chúng tôi không vẽ đường lan truyền, vì chưa thấy tài liệu nào chép."
    - text: >-
        <h2>Quảng Đông: thẻ tre</h2>
        <p>Năm 1893, nhà nghiên cứu người Mỹ Stewart Culin mô tả trò 狀元籌, âm Hán Việt là <i>Trạng
        nguyên trù</i>, kèm một bộ thẻ Quảng Đông của Bảo tàng Quốc gia Hoa Kỳ. Bộ thẻ ông tả khớp
        với bộ thẻ Huế đến từng loại: 63 thẻ, bảy danh hiệu, từ 1 đến 32 điểm. Bộ thẻ ấy làm bằng
        tre, chiếc dài nhất chỉ chừng 15 cm. Ông nghe nói đây là trò của phụ nữ và trẻ em. Đến cả lệ
        cướp trạng cũng có.[^culin-1893]</p>
    - quotation:
        text: "…ai đã được thẻ Trạng nguyên mà gặp người khác đổ ra thế cao hơn thì phải nhường thẻ ấy, không được bù lại gì."
        attribution: "Stewart Culin, Chinese Games with Dice and Dominoes, 1893 (chúng tôi dịch)"
    - text: >-
        <p>Chữ <i>trù</i> 籌, nghĩa là thẻ, cũng có mặt ở Huế: mặt sau thẻ Trạng nguyên của vua Tự
        Đức khắc 六合奪盡籌, “lục hợp đoạt hết thẻ”.[^tran-duc-anh-son-2016]</p>
    - inscription:
        title: "Một chữ chung"
        phrases:
          - {han: "狀元籌", reading: "trạng nguyên trù", meaning: "Tên trò chơi ở Quảng Đông.[^culin-1893]"}
          - {han: "六合奪盡籌", reading: "lục hợp đoạt tận trù", meaning: "Lục hợp đoạt hết thẻ. Chữ khắc trên thẻ của vua Tự Đức.[^tran-duc-anh-son-2016]", combination: "luc-phu"}
        caption: "Hãy chọn chữ cuối của mỗi cột."
    - text: >-
        <h2>Phúc Kiến: bánh Trung thu</h2>
        <p>Trò Bo Bing 博餅 chơi vào Trung thu, và thay cho 63 thẻ là 63 chiếc bánh. Từ năm 2008, trò
        này là di sản văn hóa phi vật thể cấp quốc gia của Trung Quốc.[^bo-bing-wikipedia] Ở đảo Kim
        Môn, người ta truyền rằng một viên tướng của Trịnh Thành Công bày ra trò này cho quân lính
        đóng ở Hạ Môn khuây nỗi nhớ nhà.[^kinmen-2022] Nhưng đó chỉ là truyền thuyết.</p>
        <p>Đếm số cách đổ ra từng thế xăm hường, chúng tôi thấy khớp với những con số đã công bố về
        Bo Bing; chỉ khác là ở Huế các thế được chia nhỏ hơn và có nhiều tên hơn. Các số dưới đây
        tính trên 46.656 khả năng khi đổ sáu hột.</p>
    - table:
        first_row_is_table_header: true
        table_header_choice: row
        data:
          - [Lượt đổ, Bo Bing, Xăm hường]
          - [Một mặt tứ, "17.400", "17.400 nhất hường"]
          - [Hai mặt tứ, "9.300", "9.210 nhị hường và 90 thượng mã"]
          - [Ba mặt tứ, "2.500", "2.400 tam hường và 100 phân song tam hường"]
          - ["Bốn mặt giống nhau, không phải tứ", "1.875", "1.875, chia làm năm thế tứ tự"]
          - [Đủ sáu mặt, "720", "720 lục thuận"]
    - text: >-
        <h2>Ai học của ai?</h2>
        <p>Trần Đức Anh Sơn coi xăm hường là trò chơi gốc Trung Hoa.[^tran-duc-anh-son-2016] Lê Duy
        Đoàn lại cho rằng trò này khởi từ cung đình nhà Nguyễn.[^le-duy-doan] Chúng tôi nghiêng về ý
        thứ nhất, vì trò chơi có mặt ở cả Quảng Đông lẫn Phúc Kiến. Còn sang Huế từ bao giờ, theo
        chân ai, thì chúng tôi chưa thấy tài liệu nào nói.</p>
    - quiz:
        question: Điểm giống nhau nào là bằng chứng mạnh nhất rằng xăm hường và trò chơi ở Quảng Đông có chung gốc?
        options:
          - {text: "Cùng dùng súc sắc", correct: false, why: "Vô số trò chơi dùng súc sắc mà chẳng họ hàng gì với nhau."}
          - {text: "Cùng mượn tên học vị", correct: false, why: "Đó là một gợi ý, nhưng hai nước đều có khoa cử, nên mỗi bên vẫn có thể tự nghĩ ra."}
          - {text: "Cùng số thẻ và số điểm cho từng danh hiệu", correct: true, why: "Những quy định tỉ mỉ, như có đúng bốn Hội nguyên, mỗi thẻ tám điểm, rất khó trùng nhau do tình cờ."}
  sources:
    - citation: {source: "@source:culin-1893", note: "Tiếng Anh."}
    - citation: {source: "@source:tran-duc-anh-son-2016"}
    - citation: {source: "@source:bo-bing-wikipedia", note: "Tiếng Anh."}
    - citation: {source: "@source:kinmen-2022", note: "Tiếng Anh."}
    - citation: {source: "@source:le-duy-doan", note: "Dẫn theo bản tóm lược, chưa đối chiếu nguyên văn."}
en:
  title: Related games in China
  slug: relatives-in-china
  summary: In Guangdong, people threw six dice to win bamboo sticks. In Fujian, they still throw them to win mooncakes. Both games have 63 prizes, like xăm hường.
  cover_caption: "Mooncakes, the prizes in Bo Bing. The drawing does not show real cakes."
  body:
    - text: >-
        <p>A visitor from Huế who spends the Mid-Autumn Festival in Xiamen, in China’s Fujian
        province, may hear a familiar sound: six dice falling into a porcelain bowl. At least two
        games in southern China are related to xăm hường.</p>
    - map:
        title: "Three places, each with 63 prizes"
        places:
          - {name: "Huế", latitude: "16.47", longitude: "107.58", note: "Xăm hường, for tallies of ivory, bone or bamboo.[^tran-duc-anh-son-2016]"}
          - {name: "Guangdong", latitude: "23.15", longitude: "113.32", note: "“First scholar’s tallies”, of bamboo, described in 1893.[^culin-1893]"}
          - {name: "Xiamen", latitude: "24.45", longitude: "118.08", note: "Bo Bing, in Fujian, for mooncakes.[^bo-bing-wikipedia]"}
        extent: "close"
        caption: "Guangdong is marked at its capital, Guangzhou. We draw no route, because our sources give none."
    - text: >-
        <h2>Guangdong: bamboo tallies</h2>
        <p>In 1893 the American scholar Stewart Culin described a game called 狀元籌, “first scholar’s
        tallies”. Tallies are the sticks that players win. He showed a set from Guangdong that was
        in the United States National Museum. His list matches the Huế game exactly: 63 tallies,
        seven titles, and values from 1 to 32. These tallies were made of bamboo, and the longest
        was only about 15 cm. He was told that women and children played the game. As in Huế, the
        top tally could be stolen.[^culin-1893]</p>
    - quotation:
        text: "…the winner of the chong ün must surrender it without compensation if another player makes a higher throw than that by which he won it."
        attribution: "Stewart Culin, Chinese Games with Dice and Dominoes, 1893. Chong ün is Cantonese for Trạng nguyên, the top tally."
    - text: >-
        <p>The character 籌, “tally”, was used in Huế too. The back of Emperor Tự Đức’s top tally
        says 六合奪盡籌: “six of a kind seize all the tallies”.[^tran-duc-anh-son-2016]</p>
    - inscription:
        title: "A shared character"
        phrases:
          - {han: "狀元籌", reading: "trạng nguyên trù", meaning: "“First scholar’s tallies”, the name of the Guangdong game.[^culin-1893]"}
          - {han: "六合奪盡籌", reading: "lục hợp đoạt tận trù", meaning: "“Six of a kind seize all the tallies”, on Tự Đức’s top tally.[^tran-duc-anh-son-2016]", combination: "luc-phu"}
        caption: "Choose the last character of either column."
    - text: >-
        <h2>Fujian: mooncakes</h2>
        <p>Bo Bing 博餅 is played at the Mid-Autumn Festival, for 63 cakes instead of 63 tallies. It
        has been on China’s national list of intangible heritage since 2008.[^bo-bing-wikipedia] On
        the island of Kinmen, people say that it was invented for soldiers in Xiamen who missed
        their homes, by a general in Zheng Chenggong’s army.[^kinmen-2022] That is only a
        legend.</p>
        <p>Six dice can fall in 46,656 ways. We counted how many of them give each throw in xăm
        hường, and our numbers match those published for Bo Bing. The Huế game just divides the
        throws into more kinds, with more names.</p>
    - table:
        first_row_is_table_header: true
        table_header_choice: row
        data:
          - [Throw, Ways in Bo Bing, Ways in xăm hường]
          - [One 4, "17,400", "17,400 nhất hường"]
          - [Two 4s, "9,300", "9,210 nhị hường and 90 thượng mã"]
          - [Three 4s, "2,500", "2,400 tam hường and 100 phân song tam hường"]
          - ["Four of a kind, not 4s", "1,875", "1,875, in five kinds of tứ tự"]
          - [1-2-3-4-5-6, "720", "720 lục thuận"]
    - text: >-
        <h2>Where did the game begin?</h2>
        <p>Trần Đức Anh Sơn writes that xăm hường came from China.[^tran-duc-anh-son-2016] Another
        writer, Lê Duy Đoàn, believes that it began at the court of Vietnam’s Nguyễn
        dynasty.[^le-duy-doan] We think that China is more likely, because the game is known in both
        Guangdong and Fujian. But nothing that we have read says when it reached Huế, or who brought
        it.</p>
    - quiz:
        question: Which fact is the best evidence that xăm hường and the Guangdong game have the same origin?
        options:
          - {text: "Both use dice", correct: false, why: "Many games use dice without being related."}
          - {text: "Both use the names of degrees", correct: false, why: "This is a clue. But both countries held examinations, so each could have had the idea separately."}
          - {text: "Each title has the same number of tallies, and the same value, in both", correct: true, why: "Both have exactly four Hội nguyên tallies of eight points each, for example. Such small details are very unlikely to match by chance."}
  sources:
    - citation: {source: "@source:culin-1893"}
    - citation: {source: "@source:tran-duc-anh-son-2016", note: "In Vietnamese."}
    - citation: {source: "@source:bo-bing-wikipedia"}
    - citation: {source: "@source:kinmen-2022"}
    - citation: {source: "@source:le-duy-doan", note: "In Vietnamese. Cited from a summary, and not checked against the original."}
