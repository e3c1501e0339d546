type: troxua_articles.ArticlePage
parent: "@page:articles"
both: {cover: examination, unreviewed: true, written_on: 2026-12-25}
vi:
  title: Nấc thang khoa bảng trên bộ thẻ
  slug: nac-thang-khoa-bang
  summary: Bảy cái tên trên thẻ xăm hường đều mượn từ trường thi. Người xưa phải qua ba kỳ thi mới leo hết chiếc thang ấy, và suốt triều Nguyễn không ai lên tới nấc trên cùng.
  cover_caption: "Bút, nghiên và quyển thi, chỉ để minh họa."
  body:
    - text: >-
        <p>Từ khoa đầu tiên năm 1075 đến khoa cuối cùng năm 1919, các triều vua nước ta kén người
        làm quan qua thi cử. Sĩ tử phải giảng được kinh sách Nho gia, làm thơ phú, soạn chiếu biểu
        và viết văn sách bàn việc nước.[^khoa-cu-wikipedia] Xăm hường bỏ hết phần đèn sách, chỉ giữ
        lại lúc xướng danh.</p>
    - text: >-
        <h2>Ba kỳ thi và bảy cái tên trên thẻ</h2>
        <p>Cửa đầu tiên là thi Hương, mở cho sĩ tử từng vùng. Đỗ thấp là Tú tài, đỗ cao là Cử nhân
        và được thi tiếp. Kế đến là thi Hội; người đỗ đầu kỳ này gọi là Hội nguyên. Ai qua được thi
        Hội thì vào thi Đình để xếp hạng Tiến sĩ. Ba danh hiệu cao nhất ở đó là Trạng nguyên, Bảng
        nhãn và Thám hoa, gọi chung là tam khôi.[^hoc-vi-phong-kien]</p>
        <p>Từ năm 1829, triều Nguyễn lấy đỗ thêm hạng Phó bảng, dưới Tiến sĩ và trên Cử
        nhân.[^pho-bang-wikipedia] Bộ xăm hường không có thẻ nào mang học vị này.</p>
    - ladder:
        title: "Từ thi Hương đến thi Đình"
        caption: "Các danh hiệu xếp theo kỳ thi.[^hoc-vi-phong-kien] Trong trò chơi, Hội nguyên lại nhiều điểm hơn Tiến sĩ."
    - text: >-
        <p>Nếu tính Bảng nhãn và Thám hoa chung một hạng thì cứ lên một hạng, số thẻ giảm một nửa
        còn điểm tăng gấp đôi, nên hạng nào cộng lại cũng được 32 điểm.[^nguyen-van-uong-2020] Muốn
        cân đối như vậy, bộ thẻ đành khác trường thi đôi chút: một khoa thi chỉ có một Hội nguyên,
        mà bộ thẻ có đến bốn. Người chơi còn gọi thẻ này là Hoàng giáp.[^tran-duc-anh-son-2016]
        Trong khoa cử, đó lại là một danh hiệu khác, dành cho Tiến sĩ đệ nhị
        giáp.[^vietnamnet-trang-nguyen]</p>
    - inscription:
        title: "Nghĩa từng chữ trong ba danh hiệu tam khôi"
        phrases:
          - {han: "狀元", reading: "trạng nguyên", meaning: "Danh hiệu cao nhất của kỳ thi Đình.", combination: "tu-huong"}
          - {han: "榜眼", reading: "bảng nhãn", meaning: "Danh hiệu cao thứ nhì của kỳ thi Đình.", combination: "luc-thuan"}
          - {han: "探花", reading: "thám hoa", meaning: "Danh hiệu cao thứ ba của kỳ thi Đình.", combination: "phan-song"}
    - text: >-
        <h2>Ngôi Trạng bỏ trống</h2>
        <p>Triều Nguyễn mở 39 khoa thi tiến sĩ mà không lấy ai đỗ Trạng nguyên. Có phải triều đình
        đặt lệ cấm hay không thì còn tranh cãi. Một cách giải thích nằm ở lệ chấm thi. Danh hiệu vẫn
        còn đó, nhưng đỗ đầu thôi chưa đủ: muốn đỗ Trạng nguyên, bài phải được trọn mười phân, chín
        phân chỉ là Bảng nhãn, tám phân là Thám hoa.[^vietnamnet-trang-nguyen] Nghĩa là ba danh hiệu
        này xét theo điểm bài thi, không theo thứ hạng. Vậy là vua Tự Đức có một Trạng nguyên bằng
        ngà trong hộp, mà ngoài đời chưa từng lấy đỗ một ông Trạng nào.</p>
    - timeline:
        title: Hơn tám thế kỷ khoa cử
        caption: "Hai tên Tú tài và Cử nhân chỉ được dùng trong 91 năm cuối."
        events:
          - {when: "1075", what: "Vua Lý Nhân Tông mở khoa thi đầu tiên.[^khoa-cu-wikipedia]"}
          - {when: "1828", what: "Sinh đồ đổi gọi là Tú tài, Hương cống đổi gọi là Cử nhân.[^nguyen-van-uong-2020]"}
          - {when: "1829", what: "Vua Minh Mạng đặt thêm học vị Phó bảng.[^pho-bang-wikipedia]"}
          - {when: "1919", what: "Triều Nguyễn mở khoa thi Nho học cuối cùng.[^khoa-cu-wikipedia]"}
    - quiz:
        question: Thẻ khắc Tú tài và Cử nhân, hai tên gọi mà khoa cử nước ta dùng từ năm 1828. Có thể kết luận trò chơi ra đời sau năm ấy không?
        options:
          - {text: "Có, vì trước đó chưa ai biết hai tên này", correct: false, why: "Đó vốn là tên học vị ở Trung Hoa, và trò chơi bên ấy cũng gọi như vậy."}
          - {text: "Không, vì tên thẻ có thể theo trò chơi từ Trung Hoa sang", correct: true, why: "Năm 1828 là mốc của khoa cử Việt Nam. Muốn dựa vào đó mà đoán tuổi trò chơi thì phải biết chắc tên thẻ được đặt ở Việt Nam và chưa từng đổi."}
  sources:
    - citation: {source: "@source:khoa-cu-wikipedia", note: "Tiếng Anh."}
    - citation: {source: "@source:hoc-vi-phong-kien"}
    - citation: {source: "@source:pho-bang-wikipedia"}
    - citation: {source: "@source:nguyen-van-uong-2020", note: "Dẫn theo bản tóm lược, chưa đối chiếu nguyên văn."}
    - citation: {source: "@source:tran-duc-anh-son-2016"}
    - citation: {source: "@source:vietnamnet-trang-nguyen"}
en:
  title: The examinations behind the game
  slug: the-examination-ladder
  summary: The seven prizes in xăm hường are named after titles from Vietnam’s old royal examinations. A scholar had to pass three examinations to reach the top, and under the Nguyễn dynasty nobody won the highest title.
  cover_caption: "A candidate’s brush, inkstone and scroll. The drawing does not show real objects."
  body:
    - text: >-
        <p>From 1075 to 1919, Vietnam’s rulers chose their officials by examination. A candidate had
        to explain the Confucian classics, write poems, draft royal orders and discuss how to govern
        the country.[^khoa-cu-wikipedia] Xăm hường leaves out the years of study. It keeps only the
        titles, which are carved on its prize sticks, or tallies.</p>
    - text: >-
        <h2>Three examinations</h2>
        <p>First came the regional examination, <i>thi Hương</i>. A candidate with a lower pass
        became a Tú tài. One with a higher pass became a Cử nhân, and could go on to the national
        examination, <i>thi Hội</i>. The best candidate there was called Hội nguyên. Those who
        passed it took the palace examination, <i>thi Đình</i>, which ranked them as Tiến sĩ, or
        doctoral graduates. Its three highest titles were Trạng nguyên, Bảng nhãn and Thám hoa.
        Together they are called the tam khôi, “the top three”.[^hoc-vi-phong-kien]</p>
        <p>In 1829 the Nguyễn dynasty added another degree, Phó bảng, below Tiến sĩ and above Cử
        nhân.[^pho-bang-wikipedia] The game has no tally for it.</p>
    - ladder:
        title: "From the regions to the palace"
        caption: "The titles are arranged by examination.[^hoc-vi-phong-kien] In the game, Hội nguyên is worth more than Tiến sĩ."
    - text: >-
        <p>Count Bảng nhãn and Thám hoa as one class. Then each class has half as many tallies as
        the class below it, and each tally is worth twice as much. So every class adds up to 32
        points.[^nguyen-van-uong-2020] To keep this pattern, the game has to differ from the real
        examinations. An examination had only one Hội nguyên, but the game has four. Players also
        call that tally Hoàng giáp.[^tran-duc-anh-son-2016] In the real examinations, Hoàng giáp was
        a different title, for a Tiến sĩ of the second rank.[^vietnamnet-trang-nguyen]</p>
    - inscription:
        title: "What the top three titles say"
        phrases:
          - {han: "狀元", reading: "trạng nguyên", meaning: "“First scholar”, the highest title.", combination: "tu-huong"}
          - {han: "榜眼", reading: "bảng nhãn", meaning: "“Second scholar”, the second highest title.", combination: "luc-thuan"}
          - {han: "探花", reading: "thám hoa", meaning: "“Third scholar”, the third highest title.", combination: "phan-song"}
    - text: >-
        <h2>The title that nobody won</h2>
        <p>The Nguyễn dynasty held 39 doctoral examinations, and never awarded the title of Trạng
        nguyên. Writers disagree about whether the court had forbidden it. One explanation is the
        way that papers were marked. The top titles depended on a candidate’s marks, not on his
        place. Coming first was not enough: Trạng nguyên needed ten marks out of ten. Nine marks
        earned the title Bảng nhãn, and eight earned Thám hoa.[^vietnamnet-trang-nguyen] So Emperor
        Tự Đức had an ivory Trạng nguyên in his game, but never gave the title to a real person.</p>
    - timeline:
        title: More than eight centuries of examinations
        caption: "The names Tú tài and Cử nhân were used only for the last 91 years."
        events:
          - {when: "1075", what: "Emperor Lý Nhân Tông holds the first examination.[^khoa-cu-wikipedia]"}
          - {when: "1828", what: "The degrees of Sinh đồ and Hương cống are renamed Tú tài and Cử nhân.[^nguyen-van-uong-2020]"}
          - {when: "1829", what: "Emperor Minh Mạng adds the degree of Phó bảng.[^pho-bang-wikipedia]"}
          - {when: "1919", what: "The last examination is held.[^khoa-cu-wikipedia]"}
    - quiz:
        question: The tallies say Tú tài and Cử nhân. Vietnam’s examinations began to use those names in 1828. Does this prove that the game was invented after 1828?
        options:
          - {text: "Yes: nobody knew the names before then", correct: false, why: "They were already the names of Chinese degrees, and the Chinese game uses them too."}
          - {text: "No: the names may have come from China with the game", correct: true, why: "1828 is a date in the history of Vietnam’s examinations. It would tell us the game’s age only if we knew that the tallies got their names in Vietnam, and never changed them."}
  sources:
    - citation: {source: "@source:khoa-cu-wikipedia"}
    - citation: {source: "@source:hoc-vi-phong-kien", note: "In Vietnamese."}
    - citation: {source: "@source:pho-bang-wikipedia", note: "In Vietnamese."}
    - citation: {source: "@source:nguyen-van-uong-2020", note: "In Vietnamese. Cited from a summary, and not checked against the original."}
    - citation: {source: "@source:tran-duc-anh-son-2016", note: "In Vietnamese."}
    - citation: {source: "@source:vietnamnet-trang-nguyen", note: "In Vietnamese."}
