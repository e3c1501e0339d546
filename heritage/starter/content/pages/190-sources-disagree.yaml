type: troxua_articles.ArticlePage
parent: "@page:articles"
both: {cover: scrolls, unreviewed: true, written_on: 2026-12-25}
vi:
  title: Khi tài liệu không khớp nhau
  slug: khi-tai-lieu-khong-khop-nhau
  summary: Chữ trên thẻ ghi một đằng, bảng điểm ghi một nẻo, còn bán trạng và mua điểm thì chỉ được nhắc tên. Bài này nêu từng chỗ chưa rõ và cách chúng tôi xử lý.
  cover_caption: "Hai văn bản đặt cạnh nhau, chỉ để minh họa."
  body:
    - text: >-
        <p>Quanh chiếu Tết, gặp chỗ luật chưa rõ thì cả nhà bàn một câu là xong. Với máy tính thì
        điều gì cũng phải dặn trước. Chúng tôi theo bài viết năm 2016 của Trần Đức Anh Sơn; chỗ nào
        bài không nói hoặc nói hai cách, chúng tôi tự đặt một quy ước và đánh dấu ◆. Nhà bạn chơi
        khác không có nghĩa là nhà bạn chơi sai.</p>
    - text: >-
        <h2>Chiếc thẻ và bảng điểm</h2>
        <p>Mặt sau thẻ Hội nguyên của vua Tự Đức ghi rằng tứ tự hợp xảo, tức tứ tự cáp, thì được thẻ
        này, nghĩa là 8 điểm. Bảng điểm trong cùng bài viết lại cho thế ấy 16 điểm nếu là cáp xiên,
        24 nếu là cáp chính.[^tran-duc-anh-son-2016] Có thể trong cung từng chơi khác; chúng tôi
        không biết. Trò chơi ở đây tính theo bảng, còn chữ trên thẻ được giữ nguyên.</p>
    - tally: {object: "@page:tu-duc-set", kind: hoi-nguyen}
    - bars:
        title: "Tứ tự cáp được mấy điểm?"
        bars:
          - {name: "Theo chữ khắc trên thẻ", amount: 8}
          - {name: "Theo bảng điểm, cáp xiên", amount: 16}
          - {name: "Theo bảng điểm, cáp chính", amount: 24}
        caption: "Cả ba con số đều lấy từ cùng một bài viết.[^tran-duc-anh-son-2016]"
    - text: >-
        <h2>Thế nào là cáp?</h2>
        <p>Theo định nghĩa, khi có bốn hột cùng mặt, hai hột còn lại phải cộng lại bằng số chấm của
        mặt ấy. Nhưng danh sách ở phần chú thích lại thêm 1-1-1-1-6-5 và 2-2-2-2-6-6 (bỏ hàng chục)
        và thiếu ba trường hợp đúng định nghĩa: 6-6-6-6-5-1, 6-6-6-6-4-2,
        5-5-5-5-4-1.[^tran-duc-anh-son-2016]</p>
    - throws:
        title: "Định nghĩa và danh sách"
        throws:
          - {dice: "555532", note: "3 + 2 = 5. Đúng định nghĩa, và có trong danh sách."}
          - {dice: "111165", note: "6 + 5 = 11. Không đúng định nghĩa, nhưng có trong danh sách."}
          - {dice: "666642", note: "4 + 2 = 6. Đúng định nghĩa, nhưng không có trong danh sách."}
    - ruling: <p>Chúng tôi theo danh sách. Khi mở ván mới, bạn có thể chọn tính cả ba trường hợp kia là cáp xiên, được 16 điểm.</p>
    - quiz:
        question: Bạn đổ được 6-6-6-6-5-1. Theo quy ước của chúng tôi, bạn được mấy điểm?
        options:
          - {text: "4 điểm", correct: true, why: "Lượt này không có trong danh sách cáp, nên chỉ là tứ tự thường, được thẻ Tiến sĩ."}
          - {text: "8 điểm", correct: false, why: "Đó là mức thưởng cho tứ tự cáp theo chữ khắc trên thẻ của vua, không phải theo bảng điểm."}
          - {text: "16 điểm", correct: false, why: "Theo định nghĩa thì bạn có lý, vì 5 + 1 = 6. Nhưng chúng tôi theo danh sách."}
    - text: >-
        <h2>Ba ghi chú nhỏ</h2>
        <ul><li><b>26 hay 28 chữ?</b> Bài viết nói mặt sau thẻ Trạng nguyên có hai dòng, mỗi dòng 13
        chữ, nhưng bản chép lại có 28 chữ. Chúng tôi giữ đủ 28; muốn biết chắc phải xem hiện
        vật.</li>
        <li><b>Thẻ đời nay còn chữ Hán không?</b> Một đoạn nói hình vẽ đã thay chữ, đoạn khác nói
        chữ vẫn như cũ. Có lẽ ngoài chợ có cả hai loại, nhưng đó chỉ là phỏng đoán.</li>
        <li><b>1847 hay 1848?</b> Bài viết ghi đời Tự Đức là 1848–1883.[^tran-duc-anh-son-2016] Nhà
        vua lên ngôi từ tháng 11 năm 1847, nên chúng tôi tính từ năm
        ấy.[^tu-duc-wikipedia]</li></ul>
        <h2>Mỗi người kể một cách</h2>
        <p>Lê Duy Đoàn gọi thượng mã và hạ mã ngược với Trần Đức Anh Sơn, và cho rằng trò chơi khởi
        từ triều Nguyễn (xem thêm <a linktype="page" id="@page:chinese-relatives">họ hàng bên Trung
        Hoa</a>). Ông cũng ghi lệ trả bằng thẻ nhỏ khi thẻ lớn đã hết.[^le-duy-doan] Chúng tôi vẫn
        gọi ba đôi tứ, ngũ, lục là thượng mã; dù gọi cách nào, hai thế cũng bằng điểm nhau.</p>
    - throws:
        title: "Lên ngựa hay xuống ngựa?"
        throws:
          - {dice: "445566", note: "Lê Duy Đoàn gọi là hạ mã.[^le-duy-doan]"}
          - {dice: "112233", note: "Lê Duy Đoàn gọi là thượng mã."}
    - text: >-
        <h2>Những chỗ chúng tôi phải tự định</h2>
    - ruling: >-
        <ul><li><b>Số người.</b> Tài liệu nói bốn đến sáu; ở đây từ hai đến mười hai người
        đều chơi được.</li>
        <li><b>Thứ bậc cướp trạng.</b> Ghép chú thích của bài viết với chữ trên thẻ Trạng nguyên,
        chúng tôi xếp từ thấp lên cao: tứ hường, ngũ tử, tứ hường cáp xiên, tứ hường cáp chính, ngũ
        tử đái ấn, ngũ hường, ngũ hường đái ấn (xem <a linktype="page"
        id="@page:how-to-play-xam-huong">Cách chơi xăm hường</a>). Ngang nhau thì thẻ không đổi chủ.
        Khi mở ván mới, bạn cũng có thể chọn luật để tứ hường và ngũ tử không cướp được của
        nhau.</li>
        <li><b>Phát thẻ.</b> Thẻ còn giữa chiếu thì lấy ở đó, Bảng nhãn trước Thám hoa. Người bị
        cướp trạng không được bù; ngũ hường cướp được trạng thì lấy luôn hai trạng em.</li>
        <li><b>Hết thẻ.</b> Phần còn thiếu trả bằng thẻ khác giữa chiếu, lớn trước nhỏ sau, không
        quá số điểm. Nếu vẫn không đủ thì người đổ chịu thiệt.</li>
        <li><b>Thắng thua.</b> So điểm chứ không so số thẻ; bằng điểm thì cùng thắng.</li></ul>
    - text: >-
        <p>Bản luật Lốc còn bỏ ngỏ nhiều hơn: không tả cách đi một vòng, lại mất phần
        cuối.[^luat-loc] Các quy ước cho trò ấy nằm trong bài <a linktype="page"
        id="@page:what-is-loc">Lốc là gì?</a></p>
        <h2>Bán trạng và mua điểm</h2>
        <p>Trần Đức Anh Sơn chỉ nói rằng hai lệ này thay đổi theo số người
        chơi.[^tran-duc-anh-son-2016] Chơi cụ thể ra sao thì chúng tôi mới biết lệ riêng của một gia
        đình, chưa thấy sách báo nào chép. Ở nhà ấy, cuối ván mỗi cửa (mỗi người chơi) phải có 32
        điểm, ai thiếu thì <i>mua điểm</i> của người dư. Bộ thẻ 192 điểm vừa khéo cho sáu cửa. Đông
        hơn thì <i>bán trạng</i>, tức nhân giá trị các thẻ lớn, sao cho thêm một cửa là thêm 32
        điểm. Bảy cửa thì Trạng nguyên tính gấp đôi; tám cửa thì hai trạng em cũng gấp
        đôi.[^hieu10x]</p>
    - table:
        first_row_is_table_header: true
        table_header_choice: row
        data:
          - [Số cửa, Trạng nguyên, Mỗi trạng em, Mỗi Hội nguyên]
          - ["7", "×2", "×1", "×1"]
          - ["8", "×2", "×2", "×1"]
          - ["9", "×3", "×2", "×1"]
          - ["10", "×3", "×3", "×1"]
          - ["11", "×3", "×3", "×2"]
          - ["12", "×3", "×3", "×3"]
    - ruling: >-
        <p>Bàn từ bảy đến mười hai người tính điểm theo lệ bán trạng của gia đình ấy. Cách đổ và cách
        phát thẻ không đổi. Ai đổ được lục phú thì lấy trọn số điểm đã nhân, lục phú hường thì gấp
        đôi. Chúng tôi không áp dụng mua điểm: cuối ván, máy cho biết mỗi người dư hay thiếu bao
        nhiêu điểm so với phần chia đều.</p>
  sources:
    - citation: {source: "@source:tran-duc-anh-son-2016"}
    - citation: {source: "@source:tu-duc-wikipedia", note: "Tiếng Anh."}
    - citation: {source: "@source:le-duy-doan", note: "Dẫn theo bản tóm lược, chưa đối chiếu nguyên văn."}
    - citation: {source: "@source:luat-loc", note: "Bản luật không đề tên tác giả và thiếu phần cuối."}
    - citation: {source: "@source:hieu10x", note: "Lệ chơi của một gia đình, ghi kèm một chương trình máy tính."}
en:
  title: Where the sources disagree
  slug: where-the-sources-disagree
  summary: The rules carved on an old set do not always match the written scoring table, and two customs are named but never explained. This page lists each problem, and what we decided.
  cover_caption: "Two texts side by side. The drawing does not show real documents."
  body:
    - text: >-
        <p>When a rule is unclear, a family can simply agree on what to do. A computer must be told
        everything in advance. For xăm hường, we follow Trần Đức Anh Sơn’s article of 2016. Where it
        says nothing, or says two different things, we make our own rule. We call this a <b>house
        ruling</b>, and mark it ◆. If your family plays differently, that does not mean that your
        family is wrong.</p>
    - text: >-
        <h2>One throw, two different prizes</h2>
        <p>Tứ tự cáp, also called tứ tự hợp xảo, is four of a kind where the other two dice add up
        to the same number, as in 5-5-5-5-3-2. In Emperor Tự Đức’s set, the words on the 8-point
        tally (prize stick), Hội nguyên, say that this throw wins it. But the scoring table in the
        article gives the throw 16 points if the other two dice are different, and 24 if they are
        the same.[^tran-duc-anh-son-2016] Perhaps the palace played differently; we do not know. Our
        game follows the table, and we show the carved words unchanged.</p>
    - tally: {object: "@page:tu-duc-set", kind: hoi-nguyen}
    - bars:
        title: "How many points for tứ tự cáp?"
        bars:
          - {name: "By the carved tally", amount: 8}
          - {name: "By the table, if the two dice differ", amount: 16}
          - {name: "By the table, if they are the same", amount: 24}
        caption: "All three numbers come from one article.[^tran-duc-anh-son-2016]"
    - text: >-
        <h2>Which throws are cáp?</h2>
        <p>The article defines <i>cáp</i>, a “fit”, as above: the other two dice add up to the
        number on the four matching dice. But its notes list the throws that count, and the list is
        different. It adds 1-1-1-1-6-5 and 2-2-2-2-6-6, by counting a sum of 11 as 1 and a sum of 12
        as 2. And it leaves out three throws that match the definition: 6-6-6-6-5-1, 6-6-6-6-4-2 and
        5-5-5-5-4-1.[^tran-duc-anh-son-2016]</p>
    - throws:
        title: "The definition and the list"
        throws:
          - {dice: "555532", note: "3 + 2 = 5. It fits the definition, and is on the list."}
          - {dice: "111165", note: "6 + 5 = 11. It does not fit the definition, but is on the list."}
          - {dice: "666642", note: "4 + 2 = 6. It fits the definition, but is not on the list."}
    - ruling: >-
        <p>We follow the list. When you start a new game, you can choose to count those three throws
        as cáp xiên, an uneven fit, worth 16 points.</p>
    - quiz:
        question: You throw 6-6-6-6-5-1. How many points do you win under our house ruling?
        options:
          - {text: "4 points", correct: true, why: "This throw is not on the list. So it is an ordinary four of a kind (tứ tự), and wins a Tiến sĩ tally."}
          - {text: "8 points", correct: false, why: "That is the prize for a cáp on the emperor’s tally, but we do not score by the carved words."}
          - {text: "16 points", correct: false, why: "The definition agrees with you, because 5 + 1 = 6. But we follow the list."}
    - text: >-
        <h2>Three smaller points</h2>
        <ul><li><b>26 characters or 28?</b> The article says that the back of the top tally has two
        lines of 13 characters, but it then copies out 28. We show all 28. Someone would need to
        check the real tally.</li>
        <li><b>Do modern sets have Chinese characters?</b> One passage says that pictures have
        replaced them. Another says that they have not changed. Perhaps both kinds were on sale, but
        that is a guess.</li>
        <li><b>1847 or 1848?</b> The article gives Tự Đức’s reign as
        1848–1883.[^tran-duc-anh-son-2016] He became emperor in November 1847, so we count from that
        year.[^tu-duc-wikipedia]</li></ul>
        <h2>Another writer’s version</h2>
        <p>We call 4-4-5-5-6-6 thượng mã, and 1-1-2-2-3-3 hạ mã. Lê Duy Đoàn uses these two names
        the other way round. He believes that the game began at the Nguyễn court (but see <a
        linktype="page" id="@page:chinese-relatives">the related games in China</a>). He also says
        that when a tally has run out, its value is paid in smaller ones.[^le-duy-doan] The names
        make no difference to the score, because both throws win the same prize.</p>
    - throws:
        title: "Mounting, or dismounting?"
        throws:
          - {dice: "445566", note: "Lê Duy Đoàn calls this hạ mã.[^le-duy-doan]"}
          - {dice: "112233", note: "He calls this thượng mã."}
    - text: >-
        <h2>What we had to decide</h2>
    - ruling: >-
        <ul><li><b>Players.</b> The article says four to six. We allow two to twelve.</li>
        <li><b>Stealing the top tally.</b> We combined the article’s notes with the words on the
        emperor’s top tally, Trạng nguyên. Our order, from lowest to highest, is: tứ hường, ngũ tử,
        tứ hường cáp xiên, tứ hường cáp chính, ngũ tử đái ấn, ngũ hường, ngũ hường đái ấn. (<a
        linktype="page" id="@page:how-to-play-xam-huong">How to play xăm hường</a> explains these
        names.) If two throws are equal, the holder keeps the tally. In a new game, you can also
        choose that four 4s (tứ hường) and five of a kind (ngũ tử) cannot steal from each
        other.</li>
        <li><b>Taking tallies.</b> A tally comes from the bank, the pile in the middle, if it is
        there. Of the two 16-point tallies, Bảng nhãn is given before Thám hoa. A player whose Trạng
        nguyên is stolen gets nothing back. When five 4s steal it, they take both 16-point tallies
        too.</li>
        <li><b>When a tally has run out.</b> Its value is paid in other tallies from the bank,
        largest first, and never more than is owed. If the bank cannot pay it all, the player loses
        the rest.</li>
        <li><b>Winning.</b> Points decide the game, not the number of tallies. Players with equal
        points share the win.</li></ul>
    - text: >-
        <p>Our written rules for the card game Lốc leave out even more. They never explain how
        players take turns, and their last part is missing.[^luat-loc] Our house rulings for that
        game are in <a linktype="page" id="@page:what-is-loc">What is Lốc?</a></p>
        <h2>Bán trạng and mua điểm</h2>
        <p>Trần Đức Anh Sơn names two customs, <i>bán trạng</i> (“selling the top tally”) and <i>mua
        điểm</i> (“buying points”). He says only that they depend on the number of
        players.[^tran-duc-anh-son-2016] The only explanation that we have comes from one family,
        and not from a published work. In that family, every player must finish with 32 points. A
        player who has fewer buys the rest from those who have more: this is <i>mua điểm</i>. The
        set’s 192 points are exactly enough for six players. With more players, the top tallies are
        given higher values, to add 32 points for each extra player: this is <i>bán trạng</i>. With
        seven players, Trạng nguyên counts double. With eight, the two 16-point tallies count double
        too.[^hieu10x]</p>
    - table:
        first_row_is_table_header: true
        table_header_choice: row
        data:
          - [Players, Trạng nguyên, Each 16-point tally, Each Hội nguyên]
          - ["7", "×2", "×1", "×1"]
          - ["8", "×2", "×2", "×1"]
          - ["9", "×3", "×2", "×1"]
          - ["10", "×3", "×3", "×1"]
          - ["11", "×3", "×3", "×2"]
          - ["12", "×3", "×3", "×3"]
    - ruling: >-
        <p>With seven to twelve players, we count by that family’s bán trạng. Throwing and taking
        tallies do not change. Six of a kind takes the whole multiplied sum, and six 4s double it.
        We do not use mua điểm: at the end, the scores show how many points each player has above or
        below an equal share.</p>
  sources:
    - citation: {source: "@source:tran-duc-anh-son-2016", note: "In Vietnamese."}
    - citation: {source: "@source:tu-duc-wikipedia"}
    - citation: {source: "@source:le-duy-doan", note: "In Vietnamese. Cited from a summary, and not checked against the original."}
    - citation: {source: "@source:luat-loc", note: "In Vietnamese. A sheet of rules with no author’s name. Its last part is missing."}
    - citation: {source: "@source:hieu10x", note: "In Vietnamese. One family’s rules, written down for a computer version of the game."}
