# A step's words are [title, lesson]. A card is its colour and its piece, from 1 tướng to 7 tốt.
tusac-first-steps:
  vi: Năm phút là chơi được
  en: Ready in five minutes
  quick: true
  steps:
    tusac-read:
      {kind: tusac-name-card, shown: "yellow-6", against: "yellow-1 yellow-2 yellow-3 yellow-4 yellow-5 yellow-6 yellow-7",
       vi: [Bảy quân bài, "Mỗi lá tứ sắc in một chữ Hán, là tên một quân cờ tướng. Chỉ có bảy chữ, và bạn chưa cần thuộc ngay: khi chơi, lá nào cũng có ghi tên."],
       en: [The seven pieces, "Each card shows one Chinese character: the name of a chess piece. There are only seven, and you need not memorise them. When you play, every card has its name on it."]}
    tusac-colours:
      {kind: tusac-build-set, shown: "red-4 yellow-6 green-2 green-6 green-6 white-4 white-6", goal: tusac-doi,
       vi: [Bốn màu, "Mỗi quân có bốn màu đỏ, vàng, xanh, trắng, mỗi màu bốn lá. Mục đích là xếp hết bài thành bộ. Bộ dễ nhất là đôi: hai lá cùng quân, cùng màu."],
       en: [Four colours, "Each piece comes in red, yellow, green and white, with four copies of each. Your aim is to put all your cards into sets. The simplest set is a pair: two cards of the same piece and the same colour."]}
    tusac-runs:
      {kind: tusac-build-set, shown: "red-4 red-5 yellow-6 green-2 white-4 white-5 white-6", goal: tusac-xe-phao-ma,
       vi: ["Tướng sĩ tượng, xe pháo mã", "Tướng, sĩ, tượng cùng màu là một bộ. Xe, pháo, mã cùng màu cũng là một bộ."],
       en: [The two runs, "A general, an adviser and an elephant of one colour are a set, the court run. A chariot, a cannon and a horse of one colour are the chariot run."]}
    tusac-soldiers:
      {kind: tusac-build-set, shown: "red-2 red-7 yellow-5 green-7 green-7 white-3 white-7", goal: tusac-ba-tot,
       vi: [Tốt thì khác màu, "Chỉ có tốt mới ghép được khác màu: ba hoặc bốn lá tốt, mỗi lá một màu, là một bộ."],
       en: [Soldiers mix their colours, "Only soldiers may mix colours. Three or four soldiers, each of a different colour, are a set."]}
    tusac-rac:
      {kind: tusac-find-rac, shown: "red-4 red-5 red-6 yellow-1 green-3 green-3 white-5",
       vi: [Rác, "Tướng đứng một mình cũng thành bộ. Ba lá giống hệt nhau (khạp) hay bốn lá (quằn) cũng vậy. Lá nào không vào bộ nào thì gọi là rác. Cả ván là cuộc đua xem ai hết rác trước."],
       en: [Loose cards are rác, "A general is a set by itself. So are three identical cards (a khạp), or four (a quằn). A card that fits no set is called rác, “rubbish”. The game is a race to be rid of your rác."]}
    tusac-throw:
      {kind: tusac-discard, shown: "red-1 red-5 yellow-2 yellow-2 green-6 green-6 white-3",
       vi: [Đánh rác đi, "Mỗi người được chia 20 lá. Nhà cái có 21 lá, và mở đầu bằng cách đánh ra một lá. Không bao giờ được đánh tướng."],
       en: [Throw rác away, "Everyone gets 20 cards. The dealer gets 21, and starts by discarding one. A general is never discarded."]}
    tusac-eat:
      {kind: tusac-take, shown: "red-2 yellow-4 yellow-5 green-6 white-3 white-3", against: "yellow-6",
       vi: [Ăn bài, "Đến lượt, bạn có thể ăn lá vừa đánh ra nếu ghép được thành bộ: hạ ngửa cả bộ, rồi đánh một lá. Không ăn thì lật một lá ở nọc (chồng bài còn lại). Ai có sẵn đôi giống lá đó thì được ăn trước."],
       en: [Take a card, "On your turn, you may take the last discard if it makes a set: lay that set face up, then discard. If not, you turn up a card from the stock (the undealt cards). Anyone who holds a card’s pair may take it first."]}
    tusac-toi:
      {kind: tusac-go-out, shown: "red-4 red-5 red-6 green-1 yellow-5 yellow-5 white-2", against: "red-2 green-3 white-2 white-3",
       vi: ["Tới!", "Khi lá vừa ra giúp bạn hết sạch rác, bạn tới, tức là thắng, dù chưa đến lượt mình. Máy sẽ hô tới giùm bạn.◆ Khi đó các bộ của bạn được tính điểm, gọi là lệnh."],
       en: ["Go out: tới!", "When an offered card leaves you with no rác, you go out and win, even if it is not your turn. Players call “Tới!”; here the site calls it for you.◆ Your sets then earn points, called lệnh."]}

tusac-characters:
  vi: Đọc mặt chữ
  en: Reading the characters
  steps:
    tusac-court:
      {kind: tusac-find-card, shown: "green-3 red-2 green-1 red-3 green-2 red-1", against: "green-3",
       vi: ["Tướng, sĩ, tượng", "Bài thật không ghi tên. 將 là tướng, có một nét dọc dài bên trái. 士 là sĩ, chỉ ba nét. 象 là tượng, tức con voi, có đầu và chân."],
       en: ["General, adviser, elephant", "Real cards have no labels. 將 is the general (tướng), with a tall stroke on the left. 士 is the adviser (sĩ), in just three strokes. 象 is the elephant (tượng), with a head and legs."]}
    tusac-field:
      {kind: tusac-find-card, shown: "white-6 yellow-4 white-5 yellow-6 white-4 yellow-5", against: "white-4",
       vi: ["Xe, pháo, mã", "車 là xe, trông như cỗ xe nhìn từ trên xuống. 砲 là pháo, có ô vuông nhỏ bên trái. 馬 là mã, bốn chấm như bốn chân ngựa."],
       en: ["Chariot, cannon, horse", "車 is the chariot (xe), like a cart seen from above. 砲 is the cannon (pháo), with a small square on the left. 馬 is the horse (mã), with four dots for legs."]}
    tusac-pawn:
      {kind: tusac-find-card, shown: "red-4 red-2 yellow-7 red-7 yellow-4 red-6 green-7", against: "red-7",
       vi: [Tốt, "卒 là tốt, trên có nắp, dưới có chữ thập. Đừng lẫn với xe 車. Chúng tôi thêm dấu cho từng màu: đỏ là chấm, vàng là tam giác, xanh là hai vạch, trắng là vòng tròn."],
       en: [The soldier, "卒 is the soldier (tốt), with a lid above and a cross below. Do not confuse it with the chariot, 車. We add a mark for each colour: a dot for red, a triangle for yellow, two bars for green and a ring for white."]}
    tusac-unaided:
      {kind: tusac-name-card, shown: "green-5",
       vi: [Tự đọc lấy, "Giờ thì không còn chữ mẫu để so. Khi đã quen mặt chữ, bạn có thể tắt phần ghi tên ở bàn chơi."],
       en: [On your own, "Now there is nothing to compare it with. Once you know the characters, you can turn the names off at the table."]}

tusac-sets:
  vi: Các bộ và lệnh
  en: Sets and their lệnh
  steps:
    tusac-court-run:
      {kind: tusac-build-set, shown: "red-2 red-3 yellow-1 yellow-2 yellow-3 green-1 green-3", goal: tusac-tuong-si-tuong,
       vi: [Lệnh, "Mỗi bộ được một số điểm, gọi là lệnh. Đôi không có lệnh. Tướng lẻ, tướng sĩ tượng, xe pháo mã và ba tốt đều được 1 lệnh."],
       en: [Lệnh are points, "Each set is worth some points, called lệnh. A pair is worth none. A lone general, either run, and three soldiers are each worth 1."]}
    tusac-near-miss:
      {kind: tusac-name-set, shown: "green-4 green-5 white-6",
       vi: [Coi kỹ màu, "Đủ quân thôi chưa đủ, còn phải đúng màu."],
       en: [Mind the colours, "The right pieces are not enough. The colours must be right too."]}
    tusac-four-soldiers:
      {kind: tusac-build-set, shown: "red-7 red-7 yellow-7 green-4 green-7 white-2 white-7", goal: tusac-bon-tot,
       vi: [Bốn tốt, "Ba lá tốt khác màu được 1 lệnh, còn đủ bốn màu thì được những 4 lệnh."],
       en: [Four soldiers, "Soldiers of three colours are worth 1 lệnh, but all four colours are worth 4."]}
    tusac-khap:
      {kind: tusac-build-set, shown: "red-5 red-5 yellow-5 green-2 green-2 green-2 white-2", goal: tusac-khap,
       vi: [Khạp, "Ba lá giống hệt nhau có sẵn từ lúc chia là một khạp, được 3 lệnh. Khạp giữ kín trên tay, và không bao giờ được xé.◆"],
       en: [Three alike, "Three identical cards in the hand that you are dealt are a khạp, worth 3 lệnh. It stays hidden, and is never broken up.◆"]}
    tusac-quan:
      {kind: tusac-name-set, shown: "white-3 white-3 white-3 white-3",
       vi: [Quằn, "Được chia đủ bốn lá giống hệt nhau là có quằn, được 8 lệnh. Quằn phải hạ ngửa ngay từ đầu ván."],
       en: [Four alike, "If you are dealt all four copies of a card, they are a quằn, worth 8 lệnh. You lay it face up at once."]}
    tusac-fewest:
      {kind: tusac-count-rac, shown: "red-1 red-2 yellow-4 yellow-5 yellow-5 yellow-6 white-7",
       vi: [Xếp sao cho ít rác, "Một lá có khi vào được hai bộ, nhưng chỉ được dùng một lần. Số rác luôn tính theo cách xếp tốt nhất."],
       en: [The best arrangement, "A card may fit two sets, but it can be in only one. Rác are always counted in the arrangement that leaves the fewest."]}

tusac-offers:
  vi: Ai được ăn
  en: Who takes a card
  steps:
    tusac-triple:
      {kind: tusac-take, shown: "red-3 yellow-2 green-6 green-6 white-6 white-7", against: "green-6",
       vi: [Đôi ăn lá thứ ba, "Đôi trên tay ăn thêm lá thứ ba thì thành bộ ba, được 1 lệnh. Lá đã ăn luôn nằm ngửa trên bàn, không bao giờ cầm lên tay."],
       en: [A triple, "A pair can take the third copy. That makes a triple, worth 1 lệnh. A taken card always stays face up, and never enters your hand."]}
    tusac-khui:
      {kind: tusac-take, shown: "red-5 red-5 red-5 yellow-3 green-5 white-4", against: "red-5",
       vi: [Khui, "Có khạp mà lá thứ tư ra thì buộc phải ăn, dù chưa đến lượt. Đó là khui, được 6 lệnh."],
       en: [A khui, "If you hold a khạp and the fourth copy is offered, you must take it, even out of turn. That is a khui, worth 6 lệnh."]}
    tusac-belly:
      {kind: tusac-take, shown: "red-2 green-4 green-5 green-5 green-6 white-3", against: "green-5",
       vi: [Bài bụng, "Ăn xong không được nhiều rác hơn trước.◆ Ở đây, lấy đôi pháo ra ăn thì xe và mã thành rác: đó là bài bụng. Hãy tìm cách ăn khác."],
       en: [Do not make more rác, "A take must not leave you with more rác than before.◆ Here, taking with both cannons would strand the chariot and the horse. Players call this hand bài bụng. Find another way to take the card."]}
    tusac-no-take:
      {kind: tusac-take, shown: "red-4 red-5 red-6 yellow-2 green-3", against: "red-6",
       vi: [Có khi không ăn được, "Ghép được thành bộ chưa chắc đã được ăn. Hãy đếm rác trước và sau khi ăn.◆"],
       en: [Sometimes you cannot, "Making a set is not always enough. Count your rác before and after the take.◆"]}
    tusac-pair-first:
      {kind: tusac-who-takes, shown: "yellow-4 yellow-5 green-2 / red-3 white-6 green-7 / yellow-6 yellow-6 white-2", against: "yellow-6",
       vi: [Đôi được ăn trước, "Người ngồi kế sau người đánh là người đến lượt, và được ăn vào bộ nào cũng được. Nhưng ai có đôi của lá ấy thì được ăn trước, và khạp lại được ưu tiên hơn đôi."],
       en: [A pair comes first, "The player after the discarder is on turn, and may take the card into any set. But another player who holds its pair comes first, and a khạp comes before that."]}
    tusac-out-first:
      {kind: tusac-who-takes, shown: "red-2 green-7 / white-4 white-4 white-4 red-3 / white-5 white-6 green-1", against: "white-4",
       vi: [Tới là trên hết, "Ai tới được bằng lá ấy thì được ưu tiên trước hết. Còn một luật riêng cho tướng: lật ra tướng mà không ai tới hay khui thì người đến lượt buộc phải ăn."],
       en: [Going out beats everything, "Whoever goes out with the card has it before anyone else. There is one more rule: if a general is turned up, and nobody goes out or makes a khui with it, the player on turn must take it."]}

tusac-counting:
  vi: Đếm lệnh
  en: Counting a win
  steps:
    tusac-add:
      {kind: tusac-count, shown: "red-1 yellow-4 yellow-5 yellow-6 green-3 green-3 green-3 white-5 white-5",
       vi: [Cộng từng bộ, "Chỉ người tới mới đếm lệnh. Đôi 0; khạp 3; bốn tốt 4; khui 6; quằn 8; các bộ khác 1."],
       en: [Add up the sets, "Only the winner counts. A pair is worth 0, a khạp 3, four soldiers 4, a khui 6 and a quằn 8. Every other set is worth 1."]}
    tusac-pay:
      {kind: tusac-payment, shown: "red-1 red-2 red-3 yellow-2 yellow-2 green-6 green-6 green-6 white-1 red-7 yellow-7 green-7 white-7 white-3 white-3", against: "white-5 white-5 white-5 / red-4 red-5 red-6",
       vi: [Cả làng trả điểm, "Đếm đủ 21 lá. Có bao nhiêu lệnh thì mỗi người kia trả bấy nhiêu điểm. Tổng lệnh luôn là số lẻ: ra số chẵn là đếm sai."],
       en: [Everyone pays, "Count all 21 cards. Each other player pays a point for each lệnh. The lệnh always add up to an odd number, so an even total means a mistake."]}
    tusac-double:
      {kind: tusac-payment, shown: "red-4 red-5 red-6 yellow-1 yellow-3 yellow-3 green-5 green-5 white-1 white-2 white-3 red-7 green-7 white-7", against: "green-2 green-2 green-2 green-2 / yellow-4 yellow-5 yellow-6",
       vi: [Gấp đôi, "Người tới có quằn hay khui thì mỗi người trả gấp đôi.◆ Còn nếu phải lật bài mà nọc chỉ còn bảy lá◆ thì ván hòa, không ai được điểm."],
       en: [Doubled, "If the winner has a quằn or a khui, everyone pays double.◆ Not every deal is won: if a card must be turned and the stock has only seven left,◆ it is a draw, and nobody scores."]}
