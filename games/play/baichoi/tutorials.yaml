# A step's words are [title, lesson]. The hints are worked out from its position.
bai-choi:
  vi: Vào chòi nghe hô
  en: From the clue to “Tới!”
  steps:
    choi-clue:
      {kind: name-the-card, shown: "Tứ Tượng, Ba Gà, Chín Xe", against: "Ba Gà", goal: hoi-an,
       vi: [Nghe hô, "Anh hiệu hay chị hiệu rút một quân bài trong ống, hát một câu gợi ý rồi mới xướng tên. Cái thú là đoán ra trước. Ở đây chúng tôi dùng lời gợi ý mộc mạc thay cho câu hát."],
       en: [The caller’s clue, "The caller draws a card from a tube, sings a verse that hints at it, and only then names it. The fun is to know it first. Here a plain clue stands in for the verse."]}
    choi-knock:
      {kind: find-the-hut, shown: "Nhì Bí, Thái Tử, Sáu Tiền / Tứ Tượng, Ba Gà, Ầm / Chín Xe, Đỏ Mỏ, Thất Liễu", against: "Ba Gà", goal: hoi-an,
       vi: [Gõ ba tiếng mõ, "Ở Hội An có mười chòi, mỗi chòi ba quân bài, không chòi nào trùng chòi nào. Chòi có quân bài vừa xướng thì gõ ba tiếng mõ và được một lá cờ vàng. Dưới đây là ba trong mười chòi."],
       en: [Three knocks, "In Hội An, players sit in ten huts. Each hut has three cards, and no two have the same card. The hut that holds the named card knocks three times, and gets a yellow flag. Here are three of the ten."]}
    choi-toi:
      {kind: end-the-round, shown: "Nhì Bí, Thái Tử, Sáu Tiền / Tứ Tượng, Ba Gà, Ầm / Chín Xe, Đỏ Mỏ, Thất Liễu", against: "Ba Gà, Thái Tử, Ầm, Chín Xe", goal: hoi-an,
       vi: [Tới!, "Chòi nào đủ ba lá cờ trước thì hô “Tới!” và thắng ván ấy. Không có ván hòa, vì mỗi quân bài chỉ nằm ở một chòi."],
       en: [Tới!, "The first hut with three flags shouts “Tới!”, which means “arrived”, and wins. There is never a tie, because each card is in only one hut."]}
    choi-binh-dinh:
      {kind: end-the-round, shown: "Ông Ầm, Sáu Ghe, Cửu Chùa / Ba Bụng, Tứ Móc, Chín Gối / Bảy Liễu, Nhứt Trò, Bánh Hai", against: "Sáu Ghe, Bánh Hai, Bảy Liễu", goal: binh-dinh,
       vi: [Lối chơi Bình Định, "Bình Định có chín chòi và bộ tên bài riêng. Chòi trúng bài được trao chính thẻ bài vừa rút thay cho cờ. Bài chòi Huế lại là một lối chơi khác mà chúng tôi chưa có luật."],
       en: [The Bình Định game, "Bình Định has nine huts, and its own list of cards. A hut gets the drawn stick in place of a flag. Huế plays a different game again, whose rules we do not have."]}
    choi-longest:
      {kind: longest-round, shown: "10",
       vi: [Một ván dài nhất, "Ván nào cũng kết thúc trước khi rút hết bài trong ống. Hội An có 30 quân bài, nhưng một ván thường chỉ rút chừng 13 quân."],
       en: [The longest round, "Every round ends before the tube is empty. Hội An has 30 cards, but a round usually takes about 13."]}
