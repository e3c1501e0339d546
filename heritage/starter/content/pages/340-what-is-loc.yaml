type: troxua_articles.ArticlePage
parent: "@page:cards"
both: {cover: loc, unreviewed: true, written_on: 2026-12-25}
vi:
  title: Lốc là gì?
  slug: loc-la-gi
  summary: Lốc, hay Sâm, là lối chơi bài quen thuộc ở miền Bắc. Mỗi người mười lá, ai hết bài trước thì thắng; ai chắc bài thì xin làng, cam đoan không người nào chặn nổi.
  cover_caption: "Sảnh từ 10 đến A, bên cạnh lá 2, lá lẻ lớn nhất. Mặt bài do chúng tôi vẽ."
  body:
    - text: >-
        <p>Ai đã biết Tiến lên miền Nam sẽ thấy Lốc rất quen: cũng bộ bài 52 lá, cũng đánh bộ lớn đè
        bộ nhỏ, cũng đua nhau hết bài.[^luat-loc] Đây là trò chơi của miền Bắc, không phải thú vui
        cung đình Huế. Chúng tôi chưa tìm được tài liệu nào về lịch sử trò này, nên bài này chỉ nói
        về cách chơi, dựa theo một bản luật không đề tên tác giả.</p>
        <h2>Lá bài và các bộ</h2>
        <p>Bàn chơi có tối đa bốn người, mỗi người mười lá. Lá 3 nhỏ nhất, lá 2 lớn nhất.</p>
    - drawing: {drawing: ranks, caption: "Mười ba bậc bài của Lốc, từ nhỏ đến lớn."}
    - ruling: >-
        <p>Bản luật không xếp hạng các chất. Chúng tôi coi cơ, rô, tép, bích ngang nhau khi đánh,
        nên muốn chặn thì phải có lá cao hơn hẳn. Chất chỉ dùng để chọn người đi đầu ván thứ nhất
        khi nhiều người cùng có lá nhỏ nhất: bích nhỏ nhất, rồi đến tép (chuồn), rô, cơ.</p>
    - text: >-
        <p>Mỗi lượt, bạn đánh một lá lẻ (<b>rác</b>), một <b>đôi</b>, một <b>sám</b> ba lá, một
        <b>tứ quý</b> bốn lá, hoặc một <b>sảnh</b> từ ba lá liên tiếp trở lên. Khi vào sảnh, lá 2
        lại là lá nhỏ, còn lá A đứng đầu hay đứng cuối đều được. Trong các sảnh ba lá, A-2-3 thấp
        nhất, Q-K-A cao nhất, còn K-A-2 không phải là sảnh.[^luat-loc]</p>
    - hand: {cards: As 2h 3d}
    - text: >-
        <p>Muốn chặn, phải đánh bộ cùng loại và lớn hơn. Chỉ có một ngoại lệ: tứ quý <b>chặt</b>
        được một lá 2.[^luat-loc]</p>
    - hand: {cards: 9s 9c 9d 9h}
    - text: >-
        <h2>Một ván bài</h2>
        <p>Chia xong, ai có sảnh mười lá, tứ quý 2, mười lá cùng màu, ba sám hoặc năm đôi thì <b>ăn
        trắng</b>, thắng mà không cần đánh. Nếu không, ai tự tin có thể <b>xin làng</b>, mà người
        chơi thường hô là “báo Sâm”: nhận đi trước và cam đoan đánh hết bài mà không bị chặn lần
        nào. Cầm sảnh từ 6 đến A và một lá lẻ là chắc thắng, vì sảnh ấy không ai chặn nổi, còn lá
        cuối hạ xuống là hết ván.</p>
    - hand: {cards: 3c 6s 7h 8d 9c 10s Jh Qd Kc As}
    - text: >-
        <p>Không ai xin làng thì nhà cái đi trước. Ván đầu, nhà cái là người có lá nhỏ nhất; các ván
        sau là người vừa thắng. Ai còn một lá phải <b>báo</b>. Khi ấy người ngồi cửa trên, tức người
        đánh ngay trước, phải lo giữ: có lá lớn mà không đánh, để người báo về nhất, thì phải <b>đền
        báo</b>, trả thay cả làng.[^luat-loc]</p>
    - ruling: >-
        <p>Bản luật không tả cách đi một vòng, nên chúng tôi theo Tiến lên. Đi ngược chiều kim đồng
        hồ, mỗi người chặn hoặc bỏ lượt; đã bỏ thì phải chờ hết vòng. Người đánh sau cùng được mở
        vòng mới. Sảnh chỉ chặn được sảnh cùng số lá. Về bằng lá 2 không bị phạt, dù nhiều nơi có
        phạt.</p>
    - text: <h2>Tính điểm</h2><p>Điểm tính bằng “lá”. Người này được bao nhiêu thì những người kia mất bấy nhiêu.</p>
    - table:
        first_row_is_table_header: true
        table_header_choice: row
        data:
          - [Trường hợp, Phải trả]
          - [Thua thường, Mỗi lá còn trên tay tính 1]
          - [Cóng (chưa đánh được lá nào), "15"]
          - [Thối 2 (thua khi còn lá 2), Mỗi lá 2 tính thêm 5]
          - [Bị chặt, "15 nếu là lá 2, 10 nếu là tứ quý"]
          - [Có người ăn trắng, "20, 30 hoặc 50, tùy bài"]
          - [Có người xin làng thành công, "20"]
          - [Xin làng mà bị chặn (đền làng), 20 nhân số người chơi]
    - ruling: >-
        <p>Bản luật nêu mức phạt mà không giải nghĩa, nên chúng tôi hiểu theo lối thông thường. Cóng
        là hết ván vẫn chưa đánh được lá nào. Thối là thua khi còn lá 2; nếu trên tay còn tứ quý thì
        chịu thêm 10. Điểm đền làng thuộc về người chặn. Trong cùng một vòng, lần chặt thứ hai (chặt
        chồng) tính 30, lần thứ ba tính 45, và chỉ người bị chặt sau cùng phải trả.</p>
    - button: {label: Chơi thử một ván, game: "games:trainer"}
  sources:
    - citation: {source: "@source:luat-loc", note: "Bản luật không đề tên tác giả, không có nhan đề gốc và thiếu phần cuối."}
en:
  title: What is Lốc?
  slug: what-is-loc
  summary: Lốc, also called Sâm, is a card game from northern Vietnam. Each player gets ten cards, and the first to play them all wins.
  cover_caption: "A run from the 10 to the ace, beside a 2, the highest single card. The faces are our own."
  body:
    - text: >-
        <p>Lốc is played with an ordinary pack of 52 cards. Players take turns to beat the cards on
        the table with higher ones, and try to be the first with no cards left. It is very like Tiến
        lên, a game from southern Vietnam.[^luat-loc] Lốc comes from the north, and is not a game of
        the Huế court. We have found no source for its history, so this article only explains how to
        play. Our source is a sheet of rules with no author’s name.</p>
        <h2>Cards and combinations</h2>
        <p>Up to four players get ten cards each. The 3 is the lowest card, and the 2 is the
        highest.</p>
    - drawing: {drawing: ranks, caption: "The thirteen ranks of Lốc, from lowest to highest."}
    - ruling: >-
        <p>Our source gives no order for the suits. We treat all four as equal in play, so one 7
        cannot beat another 7. Suits only decide who starts the first deal, when several players
        have the lowest card. Then spades are lowest, followed by clubs, diamonds and hearts.</p>
    - text: >-
        <p>In your turn, you can play one of these:[^luat-loc]</p>
        <ul><li>a single card (<b>rác</b>);</li>
        <li>a pair (<b>đôi</b>);</li>
        <li>three of a kind (<b>sám</b>);</li>
        <li>four of a kind (<b>tứ quý</b>);</li>
        <li>a run (<b>sảnh</b>): three or more cards in a row, such as 5-6-7.</li></ul>
        <p>In a run, the 2 counts as a low card, and the ace (A) can be low or high. A-2-3 is the
        lowest run of three, and Q-K-A is the highest. K-A-2 is not a run.</p>
    - hand: {cards: As 2h 3d}
    - text: >-
        <p>To beat the cards on the table, you must play higher cards of the same kind: a pair on a
        pair, for example. There is one exception. Four of a kind can beat a single 2, and this is
        called a <b>chop</b> (chặt).[^luat-loc]</p>
    - hand: {cards: 9s 9c 9d 9h}
    - text: >-
        <h2>Playing a deal</h2>
        <p>A deal is one game, from giving out the cards to counting the score. Five rare hands win
        immediately, without any play. This is called <b>ăn trắng</b>. The hands are a run of ten,
        all four 2s, ten cards of one colour, three sets of three of a kind, and five pairs.</p>
        <p>If nobody has one of these, any player may <b>xin làng</b>, “ask the village”. The usual
        call for this is “báo Sâm”. That player goes first, and promises to play all ten cards
        without being beaten once. For example, a run from 6 to the ace and one other card is
        certain to win. Nothing can beat that run, and the deal ends as soon as the last card is
        played.</p>
    - hand: {cards: 3c 6s 7h 8d 9c 10s Jh Qd Kc As}
    - text: >-
        <p>If nobody makes that call, the <b>opener</b> (nhà cái) goes first. In the first deal,
        this is the player with the lowest card. After that, it is the last winner.</p>
        <p>A player with only one card left must tell the others. This is called <b>báo</b>. If your
        turn comes just before that player’s, you must try to stop them. If they win because you did
        not play a higher card that you had, you pay for all the losers. This is <b>đền
        báo</b>.[^luat-loc]</p>
    - ruling: >-
        <p>Our source does not explain how players take turns, so we follow Tiến lên. Play goes
        counter-clockwise. Each player beats the cards on the table, or passes. When all the others
        have passed, the round, or <i>trick</i>, is over, and the last person who played starts a
        new one. Once you pass, you must wait for the next trick. Only a higher run of the same
        length can beat a run. There is no penalty for playing a 2 as your last card, although many
        groups of players do punish it.</p>
    - text: >-
        <h2>The score</h2>
        <p>Points are called <i>lá</i>, “cards”. The points that one player wins are paid by the
        others.</p>
    - table:
        first_row_is_table_header: true
        table_header_choice: row
        data:
          - [What happens, You pay]
          - [You lose in the usual way, 1 for each card left in your hand]
          - [You lose without playing any card (cóng), "15"]
          - [You lose with 2s in your hand (thối), 5 more for each 2]
          - [Your cards are chopped, "15 for a 2, or 10 for four of a kind"]
          - [Another player wins immediately (ăn trắng), "20, 30 or 50, depending on the hand"]
          - [Another player’s xin làng succeeds, "20"]
          - [Your xin làng fails (đền làng), 20 times the number of players]
    - ruling: >-
        <p>Our source gives these amounts but does not explain cóng, thối or đền làng, so we use
        their usual meanings. Four of a kind left in a loser’s hand costs 10 more. A player whose
        xin làng fails pays the player who beat them. A second chop in the same trick costs 30, and
        a third costs 45. Only the last player to be chopped pays.</p>
    - button: {label: Play a deal, game: "games:trainer"}
  sources:
    - citation: {source: "@source:luat-loc", note: "In Vietnamese. A sheet of rules with no title and no author’s name. Its last part is missing."}
