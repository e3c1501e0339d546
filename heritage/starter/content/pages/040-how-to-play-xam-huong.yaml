type: troxua_articles.ArticlePage
parent: "@page:articles"
both: {cover: mat, unreviewed: true, written_on: 2026-12-25}
vi:
  title: Cách chơi xăm hường
  slug: cach-choi-xam-huong
  summary: Đổ sáu hột, đếm mặt tứ, nhận thẻ. Biết chừng ấy là chơi được; còn cướp trạng thì vừa chơi vừa học.
  cover_caption: "Một ván bốn người, nhìn từ trên xuống. Lượt đổ này có ba mặt tứ. Cảnh do chúng tôi hình dung."
  body:
    - text: >-
        <p>Bốn đến sáu người ngồi quanh chiếc tô, 63 thẻ để giữa chiếu, tổng cộng 192 điểm. Lần lượt
        từng người đổ cả sáu hột, xem mình được gì rồi nhận thẻ.[^tran-duc-anh-son-2016] Những cách
        ra hột có thưởng gọi là các <i>thế</i>. Mỗi lượt đổ chỉ tính một thế, và có thế được thưởng
        nhiều hơn một thẻ.</p>
        <h2>Trước hết, đếm mặt tứ</h2>
    - drawing: {drawing: faces, caption: "Nhất, nhị, tam, tứ, ngũ, lục. Mặt nhất và mặt tứ đều tô đỏ, nhưng khi đếm hường thì chỉ tính mặt tứ."}
    - table:
        first_row_is_table_header: true
        table_header_choice: row
        data:
          - [Số mặt tứ, Tên gọi, Được thẻ, Điểm]
          - ["1", Nhất hường, Tú tài, "1"]
          - ["2", Nhị hường, Cử nhân, "2"]
          - ["3", Tam hường, Hội nguyên, "8"]
          - ["4", Tứ hường, Trạng nguyên, "32"]
          - ["5", Ngũ hường, "Trạng nguyên, Bảng nhãn, Thám hoa", "64"]
          - ["6", Lục phú hường, "Cả bộ, tính gấp đôi", "384"]
    - text: >-
        <p>Cứ mười lượt thì chừng ba lượt về tay không, gần bốn lượt được một thẻ Tú tài. Bạn đổ vài
        lượt là thấy ngay.</p>
    - roller: null
    - text: >-
        <h2>Rồi tìm những mặt giống nhau</h2>
        <p>Các mặt khác cũng có thể làm nên chuyện. Bốn hột cùng mặt là <b>tứ tự</b>, được thẻ Tiến
        sĩ, 4 điểm; hai hột còn lại mà có mặt tứ thì được thêm Tú tài hoặc Cử nhân. Năm hột cùng mặt
        là <b>ngũ tử</b>, được Trạng nguyên. Cả sáu hột cùng mặt là <b>lục phú</b>, gom hết thẻ giữa
        chiếu lẫn thẻ trong tay người khác.</p>
    - throws:
        title: "Bốn, năm và sáu hột cùng mặt"
        throws:
          - {dice: "555562"}
          - {dice: "555542", note: "Mặt tứ đi kèm được thêm một thẻ Tú tài."}
          - {dice: "555552"}
          - {dice: "555555"}
    - text: >-
        <p>Khi hai hột còn lại của tứ tự cộng lại vừa bằng số chấm của một trong bốn hột kia, như 3
        + 2 = 5 trong 5-5-5-5-3-2, thì gọi là <b>cáp</b>. Hai hột ấy khác nhau là cáp xiên, được một
        thẻ <i>trạng em</i>, tức Bảng nhãn hoặc Thám hoa; giống nhau là cáp chính, được thêm thẻ Hội
        nguyên.[^tran-duc-anh-son-2016]</p>
    - combination: tu-tu-cap-xien
    - ruling: >-
        <p>Định nghĩa và danh sách các trường hợp cáp trong tài liệu gốc không khớp nhau. Chúng tôi
        theo danh sách: tính cả 1-1-1-1-6-5 và 2-2-2-2-6-6 (tổng là 11 và 12, bỏ hàng chục còn 1 và
        2), nhưng không tính 6-6-6-6-5-1, 6-6-6-6-4-2 và 5-5-5-5-4-1.</p>
    - text: >-
        <p>Bốn thế sau dùng trọn sáu hột, mỗi thế được một thẻ trạng em, 16 điểm.[^tran-duc-anh-son-2016]</p>
    - throws:
        throws:
          - {dice: "123456", note: "Còn gọi là suốt: đủ sáu mặt từ nhất đến lục."}
          - {dice: "112233", note: "Ba đôi nhất, nhị, tam."}
          - {dice: "445566", note: "Ba đôi tứ, ngũ, lục."}
          - {dice: "222666", note: "Hai bộ ba. Nếu một bộ là ba mặt tứ thì được thêm Hội nguyên."}
    - text: >-
        <h2>Cướp trạng</h2>
        <p>Cầm thẻ Trạng nguyên rồi cũng chưa yên. Ai đổ sau mà được thế trạng cao hơn thì lấy luôn
        thẻ ấy. Hai lượt tứ hường so nhau bằng tổng hai hột còn lại: 4-4-4-4-6-6 cướp được của
        4-4-4-4-5-3. Riêng tổng bằng bốn lại là cáp, đứng trên mọi tứ hường thường. Người đổ được tứ
        hường thấp hơn không cướp được trạng, nhưng vẫn nhận 32 điểm bằng các thẻ
        nhỏ.[^tran-duc-anh-son-2016]</p>
    - ruling: >-
        <p>Tài liệu xếp hạng trong từng nhóm, nhưng không cho một thứ tự đầy đủ giữa các nhóm. Kết
        hợp với dòng chữ khắc trên thẻ Trạng nguyên của vua Tự Đức, chúng tôi xếp chung thành bảy
        bậc như hình dưới. Ngang nhau thì thẻ không đổi chủ. “Đái ấn” nghĩa là hột thứ sáu ra mặt nhất.
        Ngũ hường khi cướp trạng thì lấy luôn hai thẻ trạng em.</p>
    - throws:
        title: "Thứ bậc cướp trạng, từ thấp lên cao"
        throws:
          - {dice: "444465", note: "Bốn mặt tứ."}
          - {dice: "333336", note: "Năm hột cùng mặt."}
          - {dice: "444431", note: "Bốn mặt tứ, kèm tam và nhất."}
          - {dice: "444422", note: "Bốn mặt tứ, kèm đôi nhị."}
          - {dice: "333331", note: "Năm hột cùng mặt, kèm mặt nhất."}
          - {dice: "444446", note: "Năm mặt tứ."}
          - {dice: "444441", note: "Năm mặt tứ, kèm mặt nhất."}
        caption: "Theo quy ước của chúng tôi, thế kể sau cướp được trạng của mọi thế kể trước."
    - text: >-
        <h2>Hết thẻ, tan cuộc</h2>
        <p>Chiếc thẻ cuối cùng có chủ là xong ván, mọi người đem thẻ ra so xem ai hơn
        ai.[^tran-duc-anh-son-2016] Một ván thường kéo dài khoảng một trăm lượt đổ.</p>
    - ruling: >-
        <ul><li>Hai hoặc ba người cũng chơi được.</li>
        <li>Từ bảy đến mười hai người thì khi tính điểm, các thẻ lớn được nhân lên cho đủ mỗi người 32
        điểm. Đó là lệ bán trạng của một gia đình, chưa thấy sách báo nào chép.[^hieu10x]</li>
        <li>Thẻ trạng em được phát Bảng nhãn trước, Thám hoa sau.</li>
        <li>Loại thẻ nào đã hết thì trả bằng thẻ khác còn ở giữa chiếu, lớn trước nhỏ sau, không trả
        quá số điểm. Không đủ thì người đổ chịu thiệt.</li>
        <li>Ai nhiều điểm nhất thì thắng; bằng điểm thì cùng thắng.</li></ul>
    - button: {label: Xem tất cả các thế, game: "games:combinations"}
  sources:
    - citation: {source: "@source:tran-duc-anh-son-2016", note: "Luật chơi và bảng điểm. Xác suất và độ dài ván là do chúng tôi tính từ luật."}
    - citation: {source: "@source:hieu10x", note: "Lệ chơi của một gia đình, ghi kèm một chương trình máy tính."}
en:
  title: How to play xăm hường
  slug: how-to-play-xam-huong
  summary: Throw six dice, count the 4s and take your prize. That is all you need to start. You can learn the other rules as you play.
  cover_caption: "A game for four, seen from above. This throw has three 4s. The scene is imagined."
  body:
    - text: >-
        <p>Four to six players sit around a bowl. The prizes are 63 flat sticks called
        <b>tallies</b>, worth 192 points in all. They start in the middle, which we call the
        <b>bank</b>. Players take turns to throw all six dice, and take the tallies that they
        win.[^tran-duc-anh-son-2016] Each throw counts as only one combination, but some
        combinations win more than one tally.</p>
        <h2>First, count the 4s</h2>
        <p>A 4 is called <i>hường</i>, “red”. The throws below are named by counting the reds:
        <i>nhất</i> is one, <i>nhị</i> is two, and so on. The tallies are named after the degrees of
        the old royal examinations.</p>
    - drawing: {drawing: faces, caption: "The six faces. Both the 1 and the 4 are red, but only 4s count as hường."}
    - table:
        first_row_is_table_header: true
        table_header_choice: row
        data:
          - [Number of 4s, Name of the throw, Tally won, Points]
          - ["1", Nhất hường, Tú tài (junior graduate), "1"]
          - ["2", Nhị hường, Cử nhân (regional graduate), "2"]
          - ["3", Tam hường, Hội nguyên (best in the national examination), "8"]
          - ["4", Tứ hường, Trạng nguyên (first scholar), "32"]
          - ["5", Ngũ hường, "Trạng nguyên, Bảng nhãn and Thám hoa (the top three)", "64"]
          - ["6", Lục phú hường, "Every tally, at double value", "384"]
    - text: >-
        <p>In ten throws, about three win nothing, and nearly four win one Tú tài. Throw a few times
        and see.</p>
    - roller: null
    - text: >-
        <h2>Then look for dice that match</h2>
        <p>The other faces can win too. With any number except 4, four of a kind is <b>tứ tự</b>,
        and wins a Tiến sĩ (doctoral graduate), worth 4 points. The two other dice are the <i>spare
        dice</i>. If one of them is a 4, you also win a Tú tài; if both are, a Cử nhân. Five of a
        kind is <b>ngũ tử</b>, and wins Trạng nguyên. Six of a kind is <b>lục phú</b>, and wins
        every tally, even those that other players hold.</p>
    - throws:
        title: "Four, five and six of a kind"
        throws:
          - {dice: "555562"}
          - {dice: "555542", note: "The spare 4 adds a Tú tài."}
          - {dice: "555552"}
          - {dice: "555555"}
    - text: >-
        <p>Sometimes the two spare dice add up to the number on the four matching dice. In
        5-5-5-5-3-2, for example, 3 + 2 = 5. This is called <b>cáp</b>, a “fit”. If the spare dice
        are different, it is an uneven fit, <i>cáp xiên</i>. That wins a <b>trạng em</b>: one of the
        two 16-point tallies, Bảng nhãn and Thám hoa. If the spare dice are the same, it is an even
        fit, <i>cáp chính</i>. That wins a trạng em and a Hội nguyên.[^tran-duc-anh-son-2016]</p>
    - combination: tu-tu-cap-xien
    - ruling: >-
        <p>Our source defines cáp and then lists the throws that count, but the two do not agree. We
        follow the list. It includes 1-1-1-1-6-5 and 2-2-2-2-6-6, because it counts a sum of 11 as 1
        and a sum of 12 as 2. It leaves out 6-6-6-6-5-1, 6-6-6-6-4-2 and 5-5-5-5-4-1.</p>
    - text: >-
        <p>Four more combinations use all six dice. Each wins a trạng em, worth 16 points.[^tran-duc-anh-son-2016]</p>
    - throws:
        throws:
          - {dice: "123456", note: "Also called suốt: every face from 1 to 6."}
          - {dice: "112233", note: "“Dismounting”: two 1s, two 2s and two 3s."}
          - {dice: "445566", note: "“Mounting the horse”: two 4s, two 5s and two 6s."}
          - {dice: "222666", note: "Three of one number and three of another. If three of them are 4s, you also win a Hội nguyên."}
    - text: >-
        <h2>Stealing the top tally</h2>
        <p>There is only one Trạng nguyên, and its holder can lose it. A player who later makes a
        higher throw takes it away. This is <b>cướp trạng</b>, “stealing the trạng”. To compare two
        throws of four 4s, add up their spare dice: 4-4-4-4-6-6 steals from 4-4-4-4-5-3. But spare
        dice that add up to exactly 4 make a cáp, which beats every other sum. If your four 4s are
        lower than the holder’s, you steal nothing, but you still take 32 points in smaller
        tallies.[^tran-duc-anh-son-2016]</p>
    - ruling: >-
        <p>Our source ranks throws of the same kind, but gives no full order for different kinds. We
        made one, with the help of the words on Emperor Tự Đức’s top tally. It is shown
        below.</p>
        <p>If two throws are equal, the holder keeps the tally. When five 4s steal Trạng nguyên,
        they take both trạng em too.</p>
    - throws:
        title: "Who steals from whom, lowest first"
        throws:
          - {dice: "444465", note: "Four 4s."}
          - {dice: "333336", note: "Five of a kind."}
          - {dice: "444431", note: "Four 4s with a 3 and a 1."}
          - {dice: "444422", note: "Four 4s with two 2s."}
          - {dice: "333331", note: "Five of a kind with a 1."}
          - {dice: "444446", note: "Five 4s."}
          - {dice: "444441", note: "Five 4s with a 1."}
        caption: "By our house ruling, each throw steals Trạng nguyên from those listed before it."
    - text: >-
        <h2>The end of the game</h2>
        <p>The game ends when the bank is empty. Players then compare the tallies that they have
        won.[^tran-duc-anh-son-2016] A game usually takes about a hundred throws.</p>
    - ruling: >-
        <ul><li>Two or three people can play too.</li>
        <li>So can seven to twelve. The top tallies then count for more, so that the set is worth 32
        points for each player. This is one family’s way with the custom of bán trạng, and comes
        from no published account.[^hieu10x]</li>
        <li>Of the two trạng em, Bảng nhãn is given out first.</li>
        <li>If the tally that you win has run out, take its value in other tallies from the bank.
        Take the largest first, and never more than you are owed. If the bank cannot pay it all, you
        lose the rest.</li>
        <li>The player with the most points wins. Players with equal points share the win.</li></ul>
    - button: {label: See every combination, game: "games:combinations"}
  sources:
    - citation: {source: "@source:tran-duc-anh-son-2016", note: "In Vietnamese. The rules and the scoring tables. The odds and the length of a game are our own calculations from those rules."}
    - citation: {source: "@source:hieu10x", note: "In Vietnamese. One family’s rules, written down for a computer version of the game."}
