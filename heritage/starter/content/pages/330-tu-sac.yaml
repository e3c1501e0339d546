type: troxua_articles.ArticlePage
parent: "@page:cards"
both: {cover: tu-sac, unreviewed: true, written_on: 2026-12-25}
vi:
  title: Tứ sắc, bàn cờ tướng trên tay
  slug: tu-sac
  summary: Bảy quân cờ, bốn màu, mỗi thứ bốn lá. Với 112 lá bài ấy, người chơi không bắt quân của nhau mà lo ghép cho tròn bộ.
  cover_caption: "Bảy quân trên bốn màu bài. Kiểu chữ chỉ để minh họa, không chép từ một bộ bài cụ thể."
  body:
    - text: >-
        <p>Ai biết cờ tướng thì cầm bộ tứ sắc lên là đọc được ngay: tướng, sĩ, tượng, xe, pháo, mã,
        tốt. Mỗi quân in trên bốn màu đỏ, vàng, xanh, trắng, mỗi màu bốn lá, vị chi 112 lá. Tên gọi
        <i>tứ sắc</i> (四色) nghĩa là bốn màu.[^tu-sac-wikipedia] Chưa biết chữ nào cũng không sao:
        chỉ có bảy mặt chữ, và các lá bài trên trang này đều có thể hiện tên.</p>
    - tusac_pieces: {}
    - tusac_play: {}
    - text: >-
        <h2>Ghép cho tròn bài</h2>
        <p>Cả ván bài chỉ xoay quanh một việc: xếp hết các lá của mình thành bộ. Bộ có thể gồm những
        lá giống hệt nhau, ba quân cùng màu đi liền với nhau, hoặc những lá tốt khác màu. Mỗi bộ
        được một số điểm, gọi là lệnh.[^vinagames-tu-sac]</p>
    - tusac_sets: {}
    - text: >-
        <p>Xếp khéo nhất rồi mà lá nào vẫn lẻ ra thì lá ấy là rác. Ai ghép lá vừa
        ra vào bài mình mà hết sạch rác thì hô “Tới!” và thắng ván đó.</p>
    - tusac_hand: {cards: "red-1 red-2 red-3 green-4 green-5 green-6 yellow-6 yellow-6 yellow-6 white-2 white-2 white-1 red-7 yellow-7 white-7 red-4 red-5 green-2 white-5 yellow-4", caption: "Một tay bài 20 lá vừa chia. Chỉ cần một lá mã đỏ là xe đỏ và pháo đỏ không còn là rác. Hình vẽ của chúng tôi, không chép từ một bộ bài cụ thể."}
    - four_colours:
    - text: >-
        <h2>Một ván bài</h2>
        <p>Hai tới bốn người chơi, mỗi người 20 lá, nhà cái 21 lá. Phần còn lại là nọc. Nhà cái đánh
        trước một lá; không ai được đánh tướng. Ai ăn lá ấy thì hạ ngửa cả bộ xuống, rồi đánh ra một
        lá khác. Không ai ăn thì người đến lượt lật một lá nọc, cho cả bàn cùng
        xét.[^tu-sac-hungngo705][^tu-sac-binhtruong]</p>
        <p>Khi nhiều người cùng muốn một lá, thứ tự ưu tiên là:</p>
        <ol><li>người tới được bằng lá ấy;</li>
        <li>người có khạp của lá ấy, và buộc phải khui;</li>
        <li>nếu là tướng thì người đến lượt, và buộc phải ăn;</li>
        <li>người chưa đến lượt mà có đôi của lá ấy;</li>
        <li>người đến lượt.</li></ol>
    - exercise: {step: tusac-eat}
    - text: >-
        <h2>Đếm lệnh</h2>
        <p>Người tới cộng lệnh của cả 21 lá, và mỗi người còn lại trả chừng ấy
        điểm.[^tu-sac-hungngo705][^tu-sac-binhtruong] Tổng lệnh của một tay bài tới bao giờ cũng là
        số lẻ, nên ra số chẵn là biết đã đếm sai. Ở đây chỉ tính điểm, không ăn tiền.</p>
    - ruling: >-
        <p>Chỗ nào các nguồn khác nhau hoặc không nói tới, chúng tôi chọn như sau.</p>
        <ul><li>Khạp không bao giờ được xé. Hai lá tướng là hai bộ, được 2 lệnh.</li>
        <li>Được đánh cả lá đã vào bộ, dù nhiều bàn cấm điều này.</li>
        <li>Người có đôi được quyền bỏ qua. Người đến lượt muốn ăn vào bộ nào cũng được.</li>
        <li>Trừ khi khui, ăn xong không được nhiều rác hơn trước. Vì vậy cầm xe, pháo, pháo, mã cùng
        màu (bài bụng) thì không được lấy đôi pháo ăn lá pháo thứ ba.</li>
        <li>Lá nọc không ai ăn thì riêng người kế tiếp được xét thêm một lần. Đến lúc phải lật mà
        nọc chỉ còn bảy lá thì ván hòa.</li>
        <li>Máy tự hô tới cho người chơi. Người tới có quằn hay khui thì được trả gấp đôi. Không có
        thưởng tới, cũng không có phạt, dù nhiều bàn có cả hai.</li></ul>
    - text: >-
        <h2>Gốc ở miền nam Trung Hoa</h2>
        <p>Bộ bài này xuất hiện vào thế kỷ 19, còn lối chơi rút một lá, bỏ một lá thì người Trung
        Hoa đã biết từ thế kỷ 18. Học giả Mỹ Stewart Culin nhận thấy bài quân cờ dường như chỉ được
        chơi ở các tỉnh phía nam và đông nam, nhất là Phúc Kiến và Quảng Đông.[^tu-sac-wikipedia]
        Theo John McLeod, người viết về các trò chơi bài, tứ sắc của người Việt về căn bản cũng là
        trò ấy.[^pagat-vietnam] Còn bộ bài sang ta từ bao giờ, theo đường nào, thì các nguồn chúng
        tôi có đều không nói.</p>
    - timeline:
        title: "Lối chơi có trước bộ bài"
        events:
          - {when: "Thế kỷ 18", what: "Ở Trung Hoa đã có lối chơi rút một lá, bỏ một lá.[^tu-sac-wikipedia]"}
          - {when: "Thế kỷ 19", what: "Bộ bài tứ sắc xuất hiện.[^tu-sac-wikipedia]"}
          - {when: "2015", what: "John McLeod ghi nhận trò này trong các lối chơi bài của người Việt.[^pagat-vietnam]"}
        caption: "Mỗi thanh trải hết một thế kỷ, vì nguồn không cho biết năm."
    - text: >-
        <h2>Luật này là của ai?</h2>
        <p>Về các lá bài và cách ghép bộ, chúng tôi theo một trang luật đã công bố.[^vinagames-tu-sac] Còn cách
        đi bài và tính điểm thì chúng tôi không tìm thấy tài liệu nào chép, nên phải dựa vào hai
        chương trình do chính người chơi viết.[^tu-sac-hungngo705][^tu-sac-binhtruong] Luật ở đây
        không có điểm nào là của riêng Huế.</p>
        <p>Đừng coi đó là luật duy nhất. Đài Loan có một lối chơi khác với cùng bộ
        bài.[^four-colours-rules] Trò này vốn truyền miệng: Wei-Hwa Huang chép luật của người Hoa
        theo lời mẹ, mẹ ông lại học từ bà của ông, và ông nói trước rằng chẳng có bản nào là chính
        thức.[^wei-hwa-huang] Nhà bạn chơi khác thì cũng không có gì sai.</p>
        <h2>Những trò dễ lẫn với tứ sắc</h2>
        <p>Tam cúc cũng mượn tên các quân cờ, nhưng chỉ có 32 lá, hai màu, và chơi theo lối so bài
        từng lượt. Tổ tôm thì dùng một bộ khác hẳn, 120 lá chia ba hàng.[^pagat-vietnam]</p>
    - bars:
        title: "Mỗi bộ có bao nhiêu lá?"
        bars:
          - {name: "Tam cúc", amount: 32}
          - {name: "Tứ sắc", amount: 112}
          - {name: "Tổ tôm", amount: 120}
    - text: >-
        <p>Còn bài vụ, trò chơi được nhiều phụ nữ trong cung Nguyễn ưa thích, tuy gọi là “bài” mà
        không có lá bài nào. Người chơi chọn một trong tám con vật, rồi chờ xem con vụ (con quay)
        tám mặt dừng lại ở hình con nào.[^bai-vu-2017]</p>
    - button: {label: Chơi một ván tứ sắc, game: "games:tusac-trainer"}
  sources:
    - citation: {source: "@source:tu-sac-wikipedia", note: "Tiếng Anh."}
    - citation: {source: "@source:vinagames-tu-sac"}
    - citation: {source: "@source:tu-sac-hungngo705"}
    - citation: {source: "@source:tu-sac-binhtruong"}
    - citation: {source: "@source:pagat-vietnam", note: "Tiếng Anh."}
    - citation: {source: "@source:four-colours-rules", note: "Tiếng Anh."}
    - citation: {source: "@source:wei-hwa-huang", note: "Tiếng Anh."}
    - citation: {source: "@source:bai-vu-2017", note: "Tiếng Anh."}
en:
  title: Tứ sắc, the four-colour cards
  slug: tu-sac
  summary: These 112 cards show the seven pieces of Chinese chess, in four colours. Players race to arrange all their cards into sets. Learn it here, and play a deal.
  cover_caption: "The seven pieces, on cards of the four colours. The characters are not copied from a real pack."
  body:
    - text: >-
        <p>Tứ sắc, 四色, means “four colours”. Its narrow cards are named after the seven pieces of
        Chinese chess. Each piece comes in red, yellow, green and white, and there are four copies
        of every card. That makes 112 cards.[^tu-sac-wikipedia] You need no Chinese to play: there
        are only seven characters, and this site can write the name on every card.</p>
    - tusac_pieces: {}
    - tusac_play: {}
    - text: >-
        <h2>Making sets</h2>
        <p>The whole game has one aim: to arrange all your cards into sets. A set may be identical
        cards, a run of three pieces in one colour, or soldiers of different colours. Two kinds need an
        “offered” card: one that is discarded or turned up during play. Each set is worth some
        points, called lệnh.[^vinagames-tu-sac]</p>
    - tusac_sets: {}
    - text: >-
        <p>Cards that are left over, however well you arrange your hand, are called rác, “rubbish”.
        When an offered card leaves you with no
        rác at all, you call “Tới!”, go out, and win.</p>
    - tusac_hand: {cards: "red-1 red-2 red-3 green-4 green-5 green-6 yellow-6 yellow-6 yellow-6 white-2 white-2 white-1 red-7 yellow-7 white-7 red-4 red-5 green-2 white-5 yellow-4", caption: "A newly dealt hand of 20 cards. One red horse would turn the red chariot and cannon into a set. The drawings are ours, and are not copied from a real pack."}
    - four_colours:
    - text: >-
        <h2>Playing a deal</h2>
        <p>Two to four players get 20 cards each, and the dealer gets 21. The rest are the stock.
        The dealer starts by discarding a card, which may never be a general. Whoever takes it lays
        it face up in a set, and then discards in turn. If nobody takes it, the next player, who is
        “on turn”, turns up a card from the stock and offers
        that.[^tu-sac-hungngo705][^tu-sac-binhtruong]</p>
        <p>When several players want a card, it goes to the first of these:</p>
        <ol><li>a player who goes out with it;</li>
        <li>a player who holds its khạp, and must take it;</li>
        <li>if it is a general, the player on turn, who must take it;</li>
        <li>a player who is not on turn, but holds its pair;</li>
        <li>the player on turn.</li></ol>
    - exercise: {step: tusac-eat}
    - text: >-
        <h2>Counting a win</h2>
        <p>The winner adds up the lệnh of all 21 cards, and each other player pays that many
        points.[^tu-sac-hungngo705][^tu-sac-binhtruong] The total is always odd, so an even number
        means that someone has miscounted. On this site there are only points, never money.</p>
    - ruling: >-
        <p>Where our sources differ or say nothing, we chose these rules.</p>
        <ul><li>A khạp is never broken. Two generals are two sets, worth 2 lệnh.</li>
        <li>You may discard a card from a set, although many tables forbid it.</li>
        <li>A player with the pair may pass. The player on turn may choose which set to make.</li>
        <li>Apart from a khui, a take must not leave you with more rác than before. So with chariot,
        cannon, cannon and horse of one colour (bài bụng), the pair cannot take a third cannon.</li>
        <li>A stock card that nobody takes is offered once more, to the next player alone. If a card
        must be turned and only seven are left, the deal is drawn.</li>
        <li>The site calls “Tới!” for you. A winner with a quằn or a khui is paid double. There is
        no bonus for going out and no penalty, although many tables have both.</li></ul>
    - text: >-
        <h2>From southern China</h2>
        <p>The pack dates from the 19th century. Games in which players take a card and throw one
        away were already played in China a century earlier. The American scholar Stewart Culin
        thought that chess cards were used only in the south and south-east of China, especially
        Fujian and Guangdong.[^tu-sac-wikipedia] John McLeod, who writes about card games, says that
        the Vietnamese game is basically the same as the Chinese one.[^pagat-vietnam] None of our
        sources says when or how it reached Vietnam.</p>
    - timeline:
        title: "The play is older than the pack"
        events:
          - {when: "18th century", what: "Games of taking a card and throwing one away are played in China.[^tu-sac-wikipedia]"}
          - {when: "19th century", what: "The four-colour pack appears.[^tu-sac-wikipedia]"}
          - {when: "2015", what: "John McLeod lists the game among those played in Vietnam.[^pagat-vietnam]"}
        caption: "Each bar covers a whole century, because our source gives no year."
    - text: >-
        <h2>Whose rules are these?</h2>
        <p>The pack and its sets come from a published page of rules.[^vinagames-tu-sac] We found no
        published account of the play or the scoring, so those follow two programs that players
        wrote themselves.[^tu-sac-hungngo705][^tu-sac-binhtruong] Nothing here is particular to
        Huế.</p>
        <p>There are other versions, because people learn the game from each other and not from
        books. Taiwan has its own rules for the same pack.[^four-colours-rules] Wei-Hwa Huang wrote
        down the Chinese game as he learnt it from his mother, who learnt it from his grandmother.
        He warns that no version is official.[^wei-hwa-huang]</p>
        <h2>Games that are easy to confuse with it</h2>
        <p>Tam cúc uses the same chess pieces, but has only 32 cards in two colours, and players
        compare cards to win each round. Tổ tôm uses a completely different pack, with 120 cards in
        three suits.[^pagat-vietnam]</p>
    - bars:
        title: "How many cards are in the pack?"
        bars:
          - {name: "Tam cúc", amount: 32}
          - {name: "Tứ sắc", amount: 112}
          - {name: "Tổ tôm", amount: 120}
    - text: >-
        <p>Bài vụ was popular with the women of the Nguyễn court. <i>Bài</i> usually means “cards”,
        but this game has none. Players choose one of eight animals, and wait to see which animal an
        eight-sided spinning top will show.[^bai-vu-2017]</p>
    - button: {label: Play a deal of tứ sắc, game: "games:tusac-trainer"}
  sources:
    - citation: {source: "@source:tu-sac-wikipedia"}
    - citation: {source: "@source:vinagames-tu-sac"}
    - citation: {source: "@source:tu-sac-hungngo705"}
    - citation: {source: "@source:tu-sac-binhtruong"}
    - citation: {source: "@source:pagat-vietnam"}
    - citation: {source: "@source:four-colours-rules"}
    - citation: {source: "@source:wei-hwa-huang"}
    - citation: {source: "@source:bai-vu-2017"}
