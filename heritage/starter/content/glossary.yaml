xam-huong:
  game: xam-huong
  name: xăm hường
  other_names: đổ xăm hường
  english: red tallies
  pronunciation: sum hwuhng
  definition_vi: 'Trò chơi ngày Tết của người Huế: đổ sáu hột súc sắc vào tô để giành 63 chiếc
    thẻ mang tên các học vị thời xưa.'
  definition_en: 'Huế’s New Year game. Players throw six dice into a bowl to win 63 tallies: flat
    sticks named after the degrees of the old royal examinations.'
  link_in_text: false
xam:
  game: xam-huong
  name: xăm
  other_names: thẻ, thẻ xăm
  han: 籤
  english: tally
  pronunciation: sum
  definition_vi: Chiếc thẻ dùng làm phần thưởng, bằng ngà, xương hay tre. Một bộ có 63 thẻ, cộng
    lại 192 điểm.
  definition_en: A flat stick of ivory, bone or bamboo that a player wins as a prize. A set has
    63, worth 192 points in all.
  link_in_text: false
huong:
  game: xam-huong
  name: hường
  other_names: hồng, mặt tứ
  han: 紅
  english: red; the 4
  pronunciation: hwuhng
  definition_vi: Âm đọc trại của “hồng”, để tránh tên vua Tự Đức là Hồng Nhậm. Mặt nhất và mặt
    tứ đều tô đỏ, nhưng khi đếm hường thì chỉ tính mặt tứ.
  definition_en: The word hồng, “red”, pronounced differently to avoid Emperor Tự Đức’s name,
    Hồng Nhậm. Both the 1 and the 4 are red, but only 4s count as hường.
  link_in_text: false
hot:
  game: xam-huong
  name: hột
  other_names: súc sắc, hột súc sắc, hột tào cáo, xúc xắc
  english: die
  pronunciation: hoht
  definition_vi: Tức hột súc sắc, hay hột tào cáo. Xăm hường dùng sáu hột, có mặt nhất và mặt
    tứ tô đỏ, các mặt khác tô đen.
  definition_en: A die, also called hột súc sắc or hột tào cáo. The game uses six. The 1 and the
    4 have red spots, and the other faces have black ones.
  link_in_text: false
do-hot:
  game: xam-huong
  name: đổ hột
  other_names: gieo súc sắc
  english: to throw the dice
  pronunciation: doh hoht
  definition_vi: Cách người Huế gọi việc gieo súc sắc. Mỗi lượt đổ cả sáu hột vào tô.
  definition_en: What people in Huế say for throwing dice. It means “to pour the dice”. In each
    turn, all six go into the bowl.
  link_in_text: true
to:
  game: xam-huong
  name: tô
  other_names: tô sứ
  english: bowl
  pronunciation: toh
  definition_vi: Chiếc bát sứ sâu lòng để đổ hột. Người xưa chuộng tô men lam đời Minh, đời Thanh
    vì tiếng trong.
  definition_en: The deep porcelain bowl that the dice are thrown into. Players liked Chinese
    blue-and-white bowls of the Ming and Qing dynasties for their clear sound.
  link_in_text: false
hop-xam:
  game: xam-huong
  name: hộp xăm
  other_names: hộp đựng thẻ
  english: tally box
  pronunciation: hohp sum
  definition_vi: Hộp cất thẻ và hột, thường bằng gỗ quý, cẩn xà cừ hoặc sơn son thếp vàng. Hộp
    của vua Tự Đức có năm ngăn và một hộc kín.
  definition_en: The box for the tallies and dice. It was often of fine wood, decorated with mother-of-pearl
    or with red and gold lacquer. Emperor Tự Đức’s has five compartments and a hidden drawer.
  link_in_text: false
the:
  game: xam-huong
  name: thế
  english: combination
  pronunciation: tay
  definition_vi: Cách các mặt của sáu hột hợp lại với nhau, có tên gọi và phần thưởng riêng. Mỗi
    lượt đổ tính nhiều nhất một thế.
  definition_en: A pattern of the six dice that has its own name and prize. A throw counts as
    one combination at most.
  link_in_text: false
trang-nguyen:
  game: xam-huong
  name: Trạng nguyên
  han: 狀元
  english: first scholar
  pronunciation: chahng ngwee-en
  definition_vi: Danh hiệu cao nhất trong kỳ thi Đình, cũng là thẻ lớn nhất trong bộ. Chỉ có một
    thẻ, 32 điểm, có thể bị cướp.
  definition_en: The highest title in the old palace examination, and the top tally (prize stick)
    in the game. There is only one. It is worth 32 points, and another player can steal it.
  link_in_text: true
bang-nhan:
  game: xam-huong
  name: Bảng nhãn
  han: 榜眼
  english: second scholar
  pronunciation: bahng nyahn
  definition_vi: Danh hiệu cao thứ nhì trong kỳ thi Đình. Trong bộ có một thẻ, 16 điểm, là một
    trong hai trạng em.
  definition_en: The second highest title in the old palace examination. The game has one tally
    with this name, worth 16 points. It is one of the two trạng em.
  link_in_text: true
tham-hoa:
  game: xam-huong
  name: Thám hoa
  han: 探花
  english: third scholar
  pronunciation: tahm hwah
  definition_vi: Danh hiệu cao thứ ba trong kỳ thi Đình. Trong bộ có một thẻ, 16 điểm, là một
    trong hai trạng em.
  definition_en: The third highest title in the old palace examination. The game has one tally
    with this name, worth 16 points. It is one of the two trạng em.
  link_in_text: true
tham-ba:
  game: xam-huong
  name: Thám ba
  han: 探葩
  english: third scholar, on Tự Đức’s set
  pronunciation: tahm bah
  definition_vi: Tên thẻ Thám hoa trong bộ của vua Tự Đức, đổi đi để tránh tên bà nội nhà vua
    là Hồ Thị Hoa.
  definition_en: The name of the Thám hoa tally in Emperor Tự Đức’s set. It was changed to avoid
    the name of his grandmother, Hồ Thị Hoa.
  link_in_text: true
hoi-nguyen:
  game: xam-huong
  name: Hội nguyên
  other_names: hoàng giáp
  han: 會元
  english: best in the national examination
  pronunciation: hoy ngwee-en
  definition_vi: Người đỗ đầu thi Hội. Trong bộ có bốn thẻ, mỗi thẻ 8 điểm; người chơi còn gọi
    là thẻ Hoàng giáp.
  definition_en: The best candidate in the old national examination, thi Hội. The game has four
    tallies with this name, worth 8 points each. Players also call them Hoàng giáp.
  link_in_text: true
tien-si:
  game: xam-huong
  name: Tiến sĩ
  other_names: ông nghè
  han: 進士
  english: doctoral graduate
  pronunciation: tee-en see
  definition_vi: Học vị của người đỗ đại khoa. Trong bộ có tám thẻ, mỗi thẻ 4 điểm, thưởng cho
    thế tứ tự.
  definition_en: The doctoral degree of the old royal examinations. The game has eight tallies
    with this name, worth 4 points each. Four of a kind (not 4s) wins one.
  link_in_text: true
cu-nhan:
  game: xam-huong
  name: Cử nhân
  other_names: hương cống
  han: 舉人
  english: regional graduate
  pronunciation: kuh nyun
  definition_vi: Học vị bậc trên của kỳ thi Hương, trước năm 1828 gọi là Hương cống. Trong bộ
    có 16 thẻ, mỗi thẻ 2 điểm.
  definition_en: The higher degree of the old regional examination, called Hương cống before 1828.
    The game has 16 tallies with this name, worth 2 points each.
  link_in_text: true
tu-tai:
  game: xam-huong
  name: Tú tài
  other_names: sinh đồ
  han: 秀才
  english: junior graduate
  pronunciation: too tie
  definition_vi: Học vị bậc dưới của kỳ thi Hương, trước năm 1828 gọi là Sinh đồ. Trong bộ có
    32 thẻ, mỗi thẻ 1 điểm.
  definition_en: 'The lower degree of the old regional examination, called Sinh đồ before 1828.
    It is the smallest prize in the game: there are 32 tallies with this name, worth 1 point each.'
  link_in_text: true
trang-anh:
  game: xam-huong
  name: trạng anh
  english: elder trạng
  pronunciation: chahng ang
  definition_vi: Tên gọi khác của thẻ Trạng nguyên, để phân biệt với hai trạng em.
  definition_en: '“Elder brother trạng”: another name for the top tally, Trạng nguyên. The next
    two tallies are its “younger brothers”, the trạng em.'
  link_in_text: true
trang-em:
  game: xam-huong
  name: trạng em
  english: younger trạng
  pronunciation: chahng em
  definition_vi: Tên chung của hai thẻ Bảng nhãn và Thám hoa, mỗi thẻ 16 điểm.
  definition_en: '“Younger brother trạng”: either of the two 16-point tallies, Bảng nhãn and Thám
    hoa.'
  link_in_text: true
tam-khoi:
  game: xam-huong
  name: tam khôi
  han: 三魁
  english: the top three
  pronunciation: tahm koy
  definition_vi: 'Ba ngôi cao nhất: Trạng nguyên, Bảng nhãn và Thám hoa. Ba thẻ này cộng lại 64
    điểm, là phần thưởng của ngũ hường.'
  definition_en: 'The three highest tallies: Trạng nguyên, Bảng nhãn and Thám hoa. Together they
    are worth 64 points, and five 4s win them all.'
  link_in_text: true
nhat-huong:
  game: xam-huong
  name: nhất hường
  han: 一紅
  english: one red
  pronunciation: nyut hwuhng
  definition_vi: Có một mặt tứ, và không thành thế nào khác. Được một thẻ Tú tài, 1 điểm.
  definition_en: A throw with one 4 and no better combination. It wins a Tú tài tally, worth 1
    point.
  combination: nhat-huong
  link_in_text: true
nhi-huong:
  game: xam-huong
  name: nhị hường
  han: 二紅
  english: two reds
  pronunciation: nyee hwuhng
  definition_vi: Có hai mặt tứ, và không thành thế nào khác. Được một thẻ Cử nhân, 2 điểm.
  definition_en: A throw with two 4s and no better combination. It wins a Cử nhân tally, worth
    2 points.
  combination: nhi-huong
  link_in_text: true
tam-huong:
  game: xam-huong
  name: tam hường
  han: 三紅
  english: three reds
  pronunciation: tahm hwuhng
  definition_vi: Có ba mặt tứ, ba hột còn lại không cùng một mặt. Được một thẻ Hội nguyên, 8 điểm.
  definition_en: A throw with three 4s, where the other three dice are not all the same. It wins
    a Hội nguyên tally, worth 8 points.
  combination: tam-huong
  link_in_text: true
tu-huong:
  game: xam-huong
  name: tứ hường
  han: 四紅
  english: four reds
  pronunciation: tuh hwuhng
  definition_vi: Có bốn mặt tứ. Được thẻ Trạng nguyên, 32 điểm. Hai lượt tứ hường so nhau bằng
    tổng hai hột còn lại; riêng tổng bằng bốn (cáp) là cao nhất.
  definition_en: A throw with four 4s. It wins the top tally, Trạng nguyên, worth 32 points. To
    compare two such throws, add up the other two dice. The higher sum wins, but a sum of exactly
    4 (cáp) beats all the others.
  combination: tu-huong
  link_in_text: true
tu-huong-cap-xien:
  game: xam-huong
  name: tứ hường cáp xiên
  english: four reds with a 3 and a 1
  pronunciation: tuh hwuhng kahp see-en
  definition_vi: Bốn mặt tứ, một mặt tam và một mặt nhất. Được Trạng nguyên, và đứng trên mọi
    tứ hường thường.
  definition_en: Four 4s with a 3 and a 1. It wins the top tally, Trạng nguyên, and beats any
    ordinary throw of four 4s.
  combination: tu-huong-cap-xien
  link_in_text: true
tu-huong-cap-chinh:
  game: xam-huong
  name: tứ hường cáp chính
  english: four reds with two 2s
  pronunciation: tuh hwuhng kahp ching
  definition_vi: Bốn mặt tứ và hai mặt nhị. Được Trạng nguyên, và là hạng cao nhất của tứ hường.
  definition_en: Four 4s with two 2s. It wins the top tally, Trạng nguyên, and is the best throw
    of four 4s.
  combination: tu-huong-cap-chinh
  link_in_text: true
ngu-huong:
  game: xam-huong
  name: ngũ hường
  han: 五紅
  english: five reds
  pronunciation: ngoo hwuhng
  definition_vi: Có năm mặt tứ. Được cả ba thẻ tam khôi, 64 điểm.
  definition_en: A throw with five 4s. It wins the three highest tallies, worth 64 points in all.
  combination: ngu-huong
  link_in_text: true
ngu-huong-dai-an:
  game: xam-huong
  name: ngũ hường đái ấn
  english: five reds bearing the seal
  pronunciation: ngoo hwuhng dye un
  definition_vi: Năm mặt tứ và một mặt nhất, cả sáu hột đều đỏ. Được tam khôi, và là hạng cao
    nhất của ngũ hường.
  definition_en: Five 4s and a 1, so that every die shows red. It wins the three highest tallies,
    and is the best throw of five 4s.
  combination: ngu-huong-dai-an
  link_in_text: true
luc-phu-huong:
  game: xam-huong
  name: lục phú hường
  other_names: lục hường
  english: six reds
  pronunciation: look foo hwuhng
  definition_vi: Cả sáu hột đều ra mặt tứ; thẻ của vua Tự Đức gọi là lục hường 六紅. Được trọn bộ
    thẻ và tính gấp đôi, 384 điểm. May đến mức người ta e cái rủi sẽ theo sau.
  definition_en: 'Six 4s, called lục hường 六紅 on Emperor Tự Đức’s top tally. This throw wins every
    tally at double value: 384 points. People fear that bad luck will follow such good luck.'
  combination: luc-phu-huong
  link_in_text: true
tu-tu:
  game: xam-huong
  name: tứ tự
  han: 四序
  english: four alike
  pronunciation: tuh tuh
  definition_vi: Bốn hột cùng một mặt, không phải mặt tứ. Được một thẻ Tiến sĩ, 4 điểm.
  definition_en: Four dice with the same number, not 4s. This wins a Tiến sĩ tally, worth 4 points.
  combination: tu-tu
  link_in_text: true
tu-tu-nhat-huong:
  game: xam-huong
  name: tứ tự nhất hường
  english: four alike and one red
  pronunciation: tuh tuh nyut hwuhng
  definition_vi: Tứ tự có thêm một mặt tứ. Được một thẻ Tiến sĩ và một thẻ Tú tài, 5 điểm.
  definition_en: Four dice with the same number, not 4s, and one 4. This wins a Tiến sĩ and a Tú
    tài, worth 5 points in all.
  combination: tu-tu-nhat-huong
  link_in_text: true
tu-tu-nhi-huong:
  game: xam-huong
  name: tứ tự nhị hường
  english: four alike and two reds
  pronunciation: tuh tuh nyee hwuhng
  definition_vi: Tứ tự có thêm hai mặt tứ. Được một thẻ Tiến sĩ và một thẻ Cử nhân, 6 điểm.
  definition_en: Four dice with the same number, not 4s, and two 4s. This wins a Tiến sĩ and a Cử
    nhân, worth 6 points in all.
  combination: tu-tu-nhi-huong
  link_in_text: true
tu-tu-cap-xien:
  game: xam-huong
  name: tứ tự cáp xiên
  english: four alike with an uneven fit
  pronunciation: tuh tuh kahp see-en
  definition_vi: 'Tứ tự có hai hột còn lại khác nhau hợp thành cáp. Chúng tôi tính ba trường hợp:
    5-5-5-5-3-2, 3-3-3-3-2-1 và 1-1-1-1-6-5. Được một trạng em, 16 điểm.'
  definition_en: 'Four dice with the same number, and two different dice that add up to it. We
    count three throws: 5-5-5-5-3-2, 3-3-3-3-2-1 and 1-1-1-1-6-5 (where 11 counts as 1). It wins
    a trạng em, worth 16 points.'
  ruling: true
  combination: tu-tu-cap-xien
  link_in_text: true
tu-tu-cap-chinh:
  game: xam-huong
  name: tứ tự cáp chính
  english: four alike with an even fit
  pronunciation: tuh tuh kahp ching
  definition_vi: 'Tứ tự có hai hột còn lại giống nhau hợp thành cáp. Chúng tôi tính ba trường
    hợp: 6-6-6-6-3-3, 2-2-2-2-1-1 và 2-2-2-2-6-6. Được một trạng em và một Hội nguyên, 24 điểm.'
  definition_en: 'Four dice with the same number, and a pair that adds up to it. We count three
    throws: 6-6-6-6-3-3, 2-2-2-2-1-1 and 2-2-2-2-6-6 (where 12 counts as 2). It wins a trạng em
    and a Hội nguyên, worth 24 points in all.'
  ruling: true
  combination: tu-tu-cap-chinh
  link_in_text: true
ngu-tu:
  game: xam-huong
  name: ngũ tử
  other_names: ngũ tử nhất sắc
  han: 五子
  english: five alike
  pronunciation: ngoo tuh
  definition_vi: Năm hột cùng một mặt, không phải mặt tứ. Được thẻ Trạng nguyên, 32 điểm.
  definition_en: Five dice with the same number, not 4s. This wins the top tally, Trạng nguyên,
    worth 32 points.
  combination: ngu-tu
  link_in_text: true
ngu-tu-dai-an:
  game: xam-huong
  name: ngũ tử đái ấn
  english: five alike bearing the seal
  pronunciation: ngoo tuh dye un
  definition_vi: Ngũ tử có hột còn lại là mặt nhất, hạng cao nhất của ngũ tử. Được Trạng nguyên,
    và chỉ bị cướp khi có người đổ ra ngũ hường hoặc sáu hột cùng mặt.
  definition_en: Five 2s, 3s, 5s or 6s, and a 1. It is the best kind of ngũ tử. It wins the top
    tally, Trạng nguyên, which only five 4s or six of a kind can then take away.
  combination: ngu-tu-dai-an
  link_in_text: true
luc-phu:
  game: xam-huong
  name: lục phú
  other_names: lục hợp
  english: six alike
  pronunciation: look foo
  definition_vi: Sáu hột cùng một mặt, không phải mặt tứ; còn gọi là lục hợp 六合. Được cả 63 thẻ,
    kể cả thẻ trong tay người khác, 192 điểm.
  definition_en: 'Six dice with the same number, not 4s; also called lục hợp 六合. This wins all
    63 tallies, even those that other players hold: 192 points.'
  combination: luc-phu
  link_in_text: true
phan-song:
  game: xam-huong
  name: phân song
  han: 分雙
  english: three of a kind, twice
  pronunciation: fun song
  definition_vi: Sáu hột chia thành hai bộ ba, không bộ nào là mặt tứ. Được một trạng em, 16 điểm.
  definition_en: Three dice with one number and three with another, with no 4s. This wins a trạng
    em, worth 16 points.
  combination: phan-song
  link_in_text: true
phan-song-tam-huong:
  game: xam-huong
  name: phân song tam hường
  english: three alike and three reds
  pronunciation: fun song tahm hwuhng
  definition_vi: Ba mặt tứ đi cùng một bộ ba khác. Được một trạng em và một Hội nguyên, 24 điểm.
  definition_en: Three 4s, and three dice that all show another number. This wins a trạng em and
    a Hội nguyên, worth 24 points in all.
  combination: phan-song-tam-huong
  link_in_text: true
thuong-ma:
  game: xam-huong
  name: thượng mã
  han: 上馬
  english: mounting the horse
  pronunciation: twuhng mah
  definition_vi: Ba đôi tứ, ngũ, lục. Được một trạng em, 16 điểm. Có tài liệu gọi thế này là hạ
    mã.
  definition_en: The throw 4-4-5-5-6-6. It wins a trạng em, worth 16 points. One writer calls
    this throw hạ mã.
  combination: thuong-ma
  link_in_text: true
ha-ma:
  game: xam-huong
  name: hạ mã
  han: 下馬
  english: dismounting
  pronunciation: hah mah
  definition_vi: Ba đôi nhất, nhị, tam. Được một trạng em, 16 điểm. Có tài liệu gọi thế này là
    thượng mã.
  definition_en: The throw 1-1-2-2-3-3. It wins a trạng em, worth 16 points. One writer calls
    this throw thượng mã.
  combination: ha-ma
  link_in_text: true
luc-thuan:
  game: xam-huong
  name: lục thuận
  other_names: suốt
  han: 六順
  english: a run of six
  pronunciation: look twun
  definition_vi: Đủ sáu mặt từ nhất đến lục, còn gọi là suốt. Được một trạng em, 16 điểm.
  definition_en: The throw 1-2-3-4-5-6, also called suốt. It wins a trạng em, worth 16 points.
  combination: luc-thuan
  link_in_text: true
cap:
  game: xam-huong
  name: cáp
  other_names: hợp xảo, tứ tự cáp, tứ tự hợp xảo, tứ hường cáp, tứ hường hợp xảo
  english: a neat fit
  pronunciation: kahp
  definition_vi: Bốn hột cùng mặt, và hai hột còn lại cộng lại vừa bằng số chấm của mặt ấy, như
    5-5-5-5-3-2; thẻ của vua Tự Đức khắc là hợp xảo 合巧. Hai hột ấy giống nhau là cáp chính, khác
    nhau là cáp xiên. Chúng tôi theo danh sách trong tài liệu gốc; so với định nghĩa, danh sách ấy
    thêm hai trường hợp và bớt ba.
  definition_en: Four dice show the same number, and the other two add up to it, as in
    5-5-5-5-3-2. Emperor Tự Đức’s tallies call this hợp xảo 合巧. If the two dice are the same, it
    is an even fit (cáp chính). If they are different, it is an uneven fit (cáp xiên). We follow
    our source’s list of throws, which adds two to this definition and leaves out three.
  ruling: true
  link_in_text: true
dai-an:
  game: xam-huong
  name: đái ấn
  other_names: đội ấn
  english: bearing the seal
  pronunciation: dye un
  definition_vi: 'Nghĩa là “đội ấn”: hột còn lại của ngũ tử hay ngũ hường ra mặt nhất, chấm đỏ
    như dấu son. Đó là hạng cao nhất của mỗi thế ấy.'
  definition_en: Five dice show the same number, and the sixth shows a 1. Its red spot looks like
    the mark of an official’s seal. This is the best kind of ngũ tử or ngũ hường.
  link_in_text: true
cuop-trang:
  game: xam-huong
  name: cướp trạng
  other_names: giật trạng
  english: stealing the top tally
  pronunciation: kwuhp chahng
  definition_vi: Lấy thẻ Trạng nguyên từ tay người khác nhờ đổ được thế cao hơn. Theo quy ước
    của chúng tôi, ngang nhau thì không cướp được, và người mất thẻ không được bù.
  definition_en: Taking the top tally, Trạng nguyên, from another player by making a higher throw.
    By our house ruling, an equal throw does not steal it, and the player who loses it gets nothing
    back.
  ruling: true
  link_in_text: true
ban-trang:
  game: xam-huong
  name: bán trạng
  english: selling the top tally
  pronunciation: bahn chahng
  definition_vi: Một lệ thay đổi theo số người chơi; tài liệu gốc chỉ nhắc tên mà không giải thích.
    Theo cách chơi của một gia đình, khi có hơn sáu cửa thì các thẻ lớn được nhân giá trị lên,
    cứ thêm một cửa là thêm 32 điểm. Ở đây, bàn từ bảy đến mười hai người tính theo cách ấy.
  definition_en: A custom that depends on the number of players. Our main source names it, but
    does not explain it. In one family, when more than six people play, the top tallies are given
    higher values, to add 32 points for each extra player. We count that way with seven to twelve
    players.
  link_in_text: true
mua-diem:
  game: xam-huong
  name: mua điểm
  english: buying points
  pronunciation: moo-uh dee-em
  definition_vi: Lệ này tài liệu gốc chỉ nhắc tên mà không giải thích. Theo cách chơi của một
    gia đình, cuối ván ai chưa đủ 32 điểm thì mua của người dư. Ở đây chúng tôi chỉ ghi phần dư
    hay thiếu so với mức chia đều.
  definition_en: Our main source names this custom, but does not explain it. In one family, a
    player who ends with fewer than 32 points buys the rest from those who have more. We only
    show how far each player is above or below an equal share.
  ruling: true
  link_in_text: true
ky-huy:
  game: xam-huong
  name: kỵ húy
  other_names: kị húy, kiêng húy, tên húy
  english: name taboo
  pronunciation: kee hwee
  definition_vi: Lệ tránh nói và viết tên của vua hay các bậc bề trên. Vì lệ này mà hồng đọc thành
    hường, và Thám hoa trên bộ thẻ của vua Tự Đức thành Thám ba.
  definition_en: The rule against saying or writing the name of an emperor or of a respected older
    relative. Because of it, hồng became hường, and Thám hoa became Thám ba on Emperor Tự Đức’s
    set.
  link_in_text: true
chu:
  game: xam-huong
  name: chú
  han: 注
  english: point
  pronunciation: choo
  definition_vi: Đơn vị ghi giá trị thẻ trong bộ của vua Tự Đức, có nghĩa là điểm hoặc tiền.
  definition_en: The unit of value on Emperor Tự Đức’s tallies. It means a point or a sum of money.
  link_in_text: false
phan:
  game: xam-huong
  name: phân
  han: 分
  english: share
  pronunciation: fun
  definition_vi: Đơn vị ghi giá trị thẻ trong bộ ở phủ thờ công chúa Ngọc Sơn, có nghĩa là phần
    hoặc xu.
  definition_en: The unit of value on the tallies at Princess Ngọc Sơn’s shrine. It means a share
    or a small coin.
  link_in_text: false
dac:
  game: xam-huong
  name: đắc
  han: 得
  english: gets
  pronunciation: duck
  definition_vi: Nghĩa là “được”. Ở mặt sau thẻ của vua Tự Đức, chữ này đứng sau tên một thế,
    ý nói đổ ra thế ấy thì được thẻ.
  definition_en: “Gets”. On the back of each of Emperor Tự Đức’s tallies, this word follows the
    name of a throw that wins it.
  link_in_text: false
doat:
  game: xam-huong
  name: đoạt
  han: 奪
  english: seizes
  pronunciation: dwaht
  definition_vi: Nghĩa là “giành lấy”. Thẻ Trạng nguyên của vua Tự Đức dùng chữ này cho ngũ tử,
    tứ hường hợp xảo, ngũ hường và lục hợp.
  definition_en: '“Seizes”, or takes by force. Emperor Tự Đức’s top tally uses this word for four
    throws: ngũ tử, tứ hường hợp xảo, ngũ hường and lục hợp.'
  link_in_text: false
loc:
  game: loc
  name: Lốc
  other_names: Sâm, Sâm lốc
  english: a card game from the north
  pronunciation: lohk
  definition_vi: Lối chơi bài của miền Bắc, gần với Tiến lên. Mỗi người mười lá, ai hết bài trước
    thì thắng.
  definition_en: A card game from northern Vietnam, similar to the southern game Tiến lên. Each
    player gets ten cards, and the first to play them all wins.
  link_in_text: false
rac:
  game: loc
  name: rác
  other_names: lẻ, bài lẻ
  english: single card
  pronunciation: zahk
  definition_vi: Một lá đánh riêng. Lá 3 nhỏ nhất, lá 2 lớn nhất. Theo quy ước của chúng tôi,
    các chất ngang nhau. Trong tứ sắc, rác là lá không vào bộ nào.
  definition_en: A card played alone. The word means “rubbish”. The 3 is lowest and the 2 is highest.
    By our house ruling, all suits are equal. In tứ sắc, rác are the cards that fit no set.
  ruling: true
  cards: 7d
  link_in_text: false
doi:
  game: loc
  name: đôi
  english: pair
  pronunciation: doy
  definition_vi: Hai lá cùng bậc. Chỉ đôi lớn hơn mới chặn được.
  definition_en: Two cards of the same rank, such as two 8s. Only a higher pair can beat it.
  cards: 8s 8h
  link_in_text: false
sam:
  game: loc
  name: sám
  other_names: sám cô
  english: three of a kind
  pronunciation: sahm
  definition_vi: Ba lá cùng bậc. Chỉ sám lớn hơn mới chặn được.
  definition_en: Three cards of the same rank, such as three 5s. Only a higher three of a kind
    can beat it.
  cards: 5s 5d 5h
  link_in_text: true
tu-quy:
  game: loc
  name: tứ quý
  english: four of a kind
  pronunciation: tuh kwee
  definition_vi: Bốn lá cùng bậc. Chặt được một lá 2, hoặc một tứ quý nhỏ hơn.
  definition_en: Four cards of the same rank. They can beat (chop) a single 2, or a lower four
    of a kind.
  cards: 9s 9c 9d 9h
  link_in_text: true
sanh:
  game: loc
  name: sảnh
  other_names: dây
  english: run
  pronunciation: sang
  definition_vi: Từ ba lá liên tiếp trở lên, không cần cùng chất. A-2-3 thấp nhất, còn K-A-2 không
    phải là sảnh. Theo quy ước của chúng tôi, chỉ sảnh lớn hơn và cùng số lá mới chặn được.
  definition_en: Three or more cards in a row, of any suits. A-2-3 is the lowest run, and K-A-2
    is not a run. By our house ruling, only a higher run of the same length can beat it.
  ruling: true
  cards: 3s 4h 5d
  link_in_text: true
an-trang:
  game: loc
  name: ăn trắng
  english: instant win
  pronunciation: un chung
  definition_vi: Thắng ngay khi chia xong nhờ bài đặc biệt. Từ cao xuống thấp có sảnh rồng, tứ
    quý 2, cùng màu, ba sám cô và năm đôi.
  definition_en: Winning as soon as the cards are dealt, without playing. Five hands do this.
    From highest to lowest, they are a run of ten, four 2s, ten cards of one colour, three sets
    of three of a kind, and five pairs.
  link_in_text: true
sanh-rong:
  game: loc
  name: sảnh rồng
  other_names: sảnh 10 lá
  english: dragon run
  pronunciation: sang zohng
  definition_vi: Sảnh đủ mười lá, là bài ăn trắng cao nhất; chúng tôi tính cả sảnh bắt đầu từ
    A hoặc 2. Mỗi người thua trả 50 lá, cộng khoản phạt thối nếu có.
  definition_en: A run of all ten cards, the highest instant win. We also count a run that starts
    from the ace or the 2. Each loser pays 50 points (lá), plus any penalty for holding 2s or four
    of a kind (thối).
  ruling: true
  cards: 3s 4h 5d 6c 7s 8h 9d 10c Js Qh
  link_in_text: true
tu-quy-2:
  game: loc
  name: tứ quý 2
  other_names: tứ quý hai
  english: four 2s
  pronunciation: tuh kwee high
  definition_vi: Bài ăn trắng có đủ bốn lá 2. Mỗi người thua trả 50 lá, cộng khoản phạt thối nếu
    có.
  definition_en: A hand with all four 2s, which wins at once. Each loser pays 50 points (lá), plus
    any penalty for holding 2s or four of a kind (thối).
  cards: 2s 2c 2d 2h
  link_in_text: true
cung-mau:
  game: loc
  name: cùng màu
  english: all one colour
  pronunciation: koong mao
  definition_vi: Bài ăn trắng có mười lá toàn đỏ hoặc toàn đen. Mỗi người thua trả 20 lá, cộng
    khoản phạt thối nếu có.
  definition_en: A hand of ten red cards or ten black cards, which wins at once. Each loser pays
    20 points (lá), plus any penalty for holding 2s or four of a kind (thối).
  cards: 3h 4d 6h 7d 9h 10d Jh Kd Kh Ad
  link_in_text: false
ba-sam-co:
  game: loc
  name: ba sám cô
  other_names: 3 sám cô, ba sám
  english: three sets of three of a kind
  pronunciation: bah sahm koh
  definition_vi: Bài ăn trắng có ba sám; chúng tôi cho tứ quý tính là một sám. Mỗi người thua
    trả 30 lá, cộng khoản phạt thối nếu có.
  definition_en: A hand with three sets of three of a kind, which wins at once. We let four of a
    kind count as one set. Each loser pays 30 points (lá), plus any penalty for holding 2s or four
    of a kind (thối).
  ruling: true
  cards: 4s 4d 4h 8s 8c 8h Jc Jd Jh Ks
  link_in_text: true
nam-doi:
  game: loc
  name: năm đôi
  other_names: 5 đôi
  english: five pairs
  pronunciation: num doy
  definition_vi: Bài ăn trắng có năm đôi; chúng tôi cho tứ quý tính là hai đôi. Mỗi người thua
    trả 20 lá, cộng khoản phạt thối nếu có.
  definition_en: A hand of five pairs, which wins at once. We let four of a kind count as two
    pairs. Each loser pays 20 points (lá), plus any penalty for holding 2s or four of a kind
    (thối).
  ruling: true
  cards: 3s 3h 6c 6d 9s 9d Jc Jh As Ah
  link_in_text: true
xin-lang:
  game: loc
  name: xin làng
  other_names: báo Sâm, cướp cái
  english: asking the village
  pronunciation: seen lahng
  definition_vi: Xin đi trước, với lời cam đoan sẽ đánh hết bài mà không bị chặn lần nào; người
    chơi thường hô là “báo Sâm”. Làm được thì mỗi người khác trả 20 lá; bị chặn thì phải đền làng.
  definition_en: A call made before play starts. Players usually say “báo Sâm”. You go first,
    and promise to play all your cards without being beaten once. If you succeed, each other player
    pays you 20 points (lá). If you fail, you pay a penalty, đền làng.
  cards: 6s 7h 8d 9c 10s Jh Qd Kc As 4h
  link_in_text: true
den-lang:
  game: loc
  name: đền làng
  english: paying the village
  pronunciation: dayn lahng
  definition_vi: Khoản phạt khi xin làng mà bị chặn, bằng 20 lá nhân với số người chơi. Theo quy
    ước của chúng tôi, người chặn nhận cả.
  definition_en: 'The penalty for a xin làng that fails: 20 points (lá) times the number of players.
    By our house ruling, it all goes to the player who beat the caller’s cards.'
  ruling: true
  link_in_text: true
bao:
  game: loc
  name: báo
  english: announcing the last card
  pronunciation: bao
  definition_vi: Cho cả làng biết mình chỉ còn một lá. Từ lúc đó, người cửa trên phải lo giữ, nếu
    không thì có thể phải đền báo.
  definition_en: Telling the other players that you have only one card left. The player whose
    turn comes before yours must then try to stop you, or risk a penalty, đền báo.
  link_in_text: false
den-bao:
  game: loc
  name: đền báo
  english: paying for letting a player win
  pronunciation: dayn bao
  definition_vi: Khoản phạt cho người cửa trên khi để người đã báo về nhất ngay sau lượt mình, dù
    trong tay còn lá cao hơn lá vừa bị chặn. Người cửa trên phải trả thay cho mọi người thua.
  definition_en: A penalty for letting the next player win. They have one card left, and win by
    beating a single card straight after your turn. If you still hold a card higher than the one
    that they beat, you pay for all the losers.
  ruling: true
  link_in_text: true
chan:
  game: loc
  name: chặn
  other_names: bắt
  english: to beat
  pronunciation: chun
  definition_vi: Đánh một lá hay một bộ cùng loại nhưng lớn hơn bài trên bàn. Bằng nhau thì không
    chặn được.
  definition_en: To play a higher card, or a higher combination of the same kind, than the one
    on the table. Equal cards are not enough.
  link_in_text: false
bo-luot:
  game: loc
  name: bỏ lượt
  english: to pass
  pronunciation: baw lwuht
  definition_vi: Không chặn khi đến lượt mình. Theo quy ước của chúng tôi, đã bỏ lượt thì phải
    chờ hết vòng.
  definition_en: To play no cards in your turn. By our house ruling, you must then wait until
    the next trick.
  ruling: true
  link_in_text: false
vong:
  game: loc
  name: vòng
  other_names: vòng đánh
  english: trick
  pronunciation: vong
  definition_vi: Các lượt đánh từ khi một người ra bài đến khi không ai chặn nữa. Người đánh sau
    cùng mở vòng mới.
  definition_en: One round of play. A player puts down cards, and the others beat them or pass,
    until nobody wants to play higher. The last person who played starts the next trick.
  ruling: true
  link_in_text: false
chat:
  game: loc
  name: chặt
  english: chop
  pronunciation: chut
  definition_vi: Dùng tứ quý bắt một lá 2 hoặc một tứ quý nhỏ hơn. Người bị chặt trả 15 lá nếu
    là lá 2, 10 lá nếu là tứ quý. Theo quy ước của chúng tôi, đôi 2 không bị chặt.
  definition_en: To beat a single 2, or a lower four of a kind, with four of a kind. The player
    who is chopped pays 15 points (lá) for a 2, or 10 for four of a kind. By our house ruling,
    a pair of 2s cannot be chopped.
  ruling: true
  cards: 9s 9c 9d 9h
  link_in_text: false
chat-chong:
  game: loc
  name: chặt chồng
  other_names: chặt trồng
  english: a chop on a chop
  pronunciation: chut chohng
  definition_vi: Dùng tứ quý lớn hơn chặt đè lên tứ quý vừa chặt trong cùng một vòng. Lần thứ
    hai tính 30 lá, lần thứ ba 45 lá, và chỉ người bị chặt sau cùng phải trả.
  definition_en: Another chop in the same trick. The second chop costs 30 points (lá), and the
    third costs 45. Only the last player to be chopped pays.
  ruling: true
  link_in_text: true
cong:
  game: loc
  name: cóng
  english: '“frozen”: no card played'
  pronunciation: kong
  definition_vi: Hết ván mà chưa đánh được lá nào. Người bị cóng trả 15 lá thay vì 10, cộng khoản
    phạt thối nếu có.
  definition_en: Losing a deal without playing a single card. It costs 15 points (lá) instead of
    10, plus any penalty for holding 2s or four of a kind (thối).
  ruling: true
  link_in_text: true
thoi:
  game: loc
  name: thối
  other_names: thối 2, thối hai, thối tứ quý
  english: '“rotten”: penalty cards left in the hand'
  pronunciation: toy
  definition_vi: Thua khi trong tay còn lá 2 hoặc tứ quý. Mỗi lá 2 phạt thêm 5 lá, mỗi tứ quý
    khác phạt thêm 10 lá.
  definition_en: Losing while you still hold a 2, or four of a kind. Each 2 costs 5 more points
    (lá). Any other four of a kind costs 10.
  ruling: true
  link_in_text: false
ve-nhat:
  game: loc
  name: về nhất
  english: going out first
  pronunciation: vay nyut
  definition_vi: Đánh hết bài trước mọi người và thắng ván. Thông thường, mỗi người thua trả theo
    số lá còn trên tay.
  definition_en: Playing your last card before anyone else, which wins the deal. Usually, each
    loser pays 1 point (lá) for every card left in their hand.
  link_in_text: true
nha-cai:
  game: loc
  name: nhà cái
  english: opener
  pronunciation: nyah kye
  definition_vi: Người đi trước nếu không ai xin làng. Ván đầu là người có lá nhỏ nhất, các ván
    sau là người vừa thắng. Trong tứ sắc, nhà cái được chia 21 lá và đánh trước.
  definition_en: The player who goes first, unless someone calls xin làng. In the first deal,
    it is the player with the lowest card. After that, it is the last winner. In tứ sắc, it is the
    dealer, who gets 21 cards and discards first.
  link_in_text: true
cua-tren:
  game: loc
  name: cửa trên
  english: the player before you
  pronunciation: kuh-uh chayn
  definition_vi: Người đánh ngay trước lượt mình. Khi có ai báo, cửa trên của người ấy phải lo
    giữ.
  definition_en: The player whose turn comes just before yours. When you have only one card left,
    this player must try to stop you.
  link_in_text: true
la:
  game: loc
  name: lá
  english: card; point
  pronunciation: lah
  definition_vi: Một quân bài, đồng thời là đơn vị tính điểm của Lốc.
  definition_en: A playing card. Points in Lốc are also called lá.
  link_in_text: false
muc-cuoc:
  game: loc
  name: mức cược
  english: multiplier
  pronunciation: muhk kwuhk
  definition_vi: Hệ số thỏa thuận trước, đem nhân với số lá được thua. Ở đây chỉ tính điểm, không
    dùng tiền.
  definition_en: A number that the players agree on before they start. All wins and losses are
    multiplied by it. On this site it counts only points, never money.
  link_in_text: true
lang:
  game: loc
  name: làng
  english: all the players
  pronunciation: lahng
  definition_vi: Cách gọi chung những người cùng ngồi chơi, như trong “xin làng”, “đền làng”.
  definition_en: '“The village”: all the players at the table, as in xin làng and đền làng.'
  link_in_text: false
tu-sac:
  game: tu-sac
  name: tứ sắc
  han: 四色
  other_names: bài tứ sắc
  english: four colours
  pronunciation: tuh suk
  definition_vi: Trò chơi với 112 lá bài hẹp, in bảy quân cờ tướng trên bốn màu. Ai xếp hết bài
    thành bộ trước thì thắng.
  definition_en: A game with 112 narrow cards, which show seven chess pieces in four colours.
    The first player to arrange a whole hand into sets wins.
  link_in_text: false
tuong-si-tuong:
  game: tu-sac
  name: tướng sĩ tượng
  han: 將士象
  english: court run
  pronunciation: twuhng see twuhng
  definition_vi: Bộ gồm tướng, sĩ và tượng cùng màu, được 1 lệnh. Riêng tướng đứng một mình cũng
    thành bộ, và không bao giờ bị đánh ra.
  definition_en: A general, an adviser and an elephant of one colour, worth 1 lệnh. A general
    is also a set by itself, and is never discarded.
  link_in_text: false
xe-phao-ma:
  game: tu-sac
  name: xe pháo mã
  han: 車砲馬
  english: chariot run
  pronunciation: seh fow mah
  definition_vi: Bộ gồm xe, pháo và mã cùng màu, được 1 lệnh.
  definition_en: A chariot, a cannon and a horse of one colour, worth 1 lệnh.
  link_in_text: false
tot:
  game: tu-sac
  name: tốt
  han: 卒
  english: soldier
  pronunciation: toht
  definition_vi: Quân duy nhất ghép được khác màu. Ba lá tốt ba màu được 1 lệnh, đủ bốn màu được
    4 lệnh.
  definition_en: The only piece whose sets may mix colours. Soldiers of three colours are worth
    1 lệnh, and of all four colours 4.
  link_in_text: false
lenh:
  game: tu-sac
  name: lệnh
  english: points of a set
  pronunciation: layn
  definition_vi: Điểm của mỗi bộ trong tứ sắc, từ 0 cho một đôi tới 8 cho một quằn. Chỉ người
    tới mới đếm lệnh, và tổng luôn là số lẻ.
  definition_en: The points that a set is worth in tứ sắc, from 0 for a pair to 8 for a quằn.
    Only the winner counts them, and the total is always odd.
  link_in_text: false
khap:
  game: tu-sac
  name: khạp
  ruling: true
  english: three alike, as dealt
  pronunciation: kahp
  definition_vi: Ba lá cùng quân, cùng màu, có sẵn từ lúc chia, được 3 lệnh. Khạp giữ kín trên
    tay. Theo quy ước của chúng tôi, khạp không được xé.
  definition_en: Three cards of the same piece and colour, dealt to one player, and worth 3 lệnh.
    They stay hidden. By our house ruling, they are never split up.
  link_in_text: true
khui:
  game: tu-sac
  name: khui
  english: a khạp with its fourth card
  pronunciation: koo-ee
  definition_vi: Khạp ăn lá thứ tư rồi hạ ngửa, được 6 lệnh. Có khạp thì buộc phải khui, trừ khi
    người khác tới bằng lá ấy.
  definition_en: A khạp laid face up with the fourth card, and worth 6 lệnh. Its holder must take
    that card when it is offered, unless someone else goes out with it.
  link_in_text: true
quan:
  game: tu-sac
  name: quằn
  english: four alike, as dealt
  pronunciation: kwun
  definition_vi: Đủ bốn lá cùng quân, cùng màu, có sẵn từ lúc chia, được 8 lệnh. Quằn hạ ngửa
    ngay từ đầu ván.
  definition_en: All four cards of the same piece and colour, dealt to one player, and worth 8
    lệnh. They are laid face up at once.
  link_in_text: true
noc:
  game: tu-sac
  name: nọc
  english: stock
  pronunciation: nawk
  definition_vi: Chồng bài còn lại sau khi chia. Khi không ai ăn lá vừa đánh, người đến lượt lật
    một lá nọc.
  definition_en: The cards that are left after the deal. When nobody takes a discard, the player
    on turn turns up the top one.
  link_in_text: true
bai-bung:
  game: tu-sac
  name: bài bụng
  ruling: true
  english: a pair tied into a run
  pronunciation: bye boong
  definition_vi: Thế bài như xe, pháo, pháo, mã cùng màu. Lấy đôi pháo ăn lá pháo thứ ba thì xe
    và mã thành rác, nên theo quy ước của chúng tôi không được ăn như vậy.
  definition_en: Cards such as chariot, cannon, cannon and horse of one colour. Taking a third
    cannon with the pair would leave the chariot and horse as rác, so our house ruling forbids
    it.
  link_in_text: true
toi-tu-sac:
  game: tu-sac
  name: tới (tứ sắc)
  english: going out
  pronunciation: tuh-ee
  definition_vi: 'Thắng ván tứ sắc: cả 21 lá đều vào bộ, không còn lá rác nào.'
  definition_en: 'Winning a deal of tứ sắc: all 21 cards are in sets, and no rác is left.'
  link_in_text: false
bai-choi:
  game: bai-choi
  name: bài chòi
  other_names: hội bài chòi, hô bài chòi
  english: cards in huts
  pronunciation: bye choy
  definition_vi: Trò chơi ngày xuân của miền Trung. Người chơi ngồi trên chòi, nghe hô tên từng quân
    bài. Ở Hội An và Bình Định, chòi nào đủ ba quân trước thì thắng; Huế có lối chơi khác.
  definition_en: A spring game of central Vietnam. Players sit in huts while a caller sings the cards.
    In Hội An and Bình Định, the first hut to have its three cards called wins. Huế’s game is different.
  link_in_text: false
choi:
  game: bai-choi
  name: chòi
  english: hut
  pronunciation: choy
  definition_vi: Lều tre cho vài người ngồi chơi chung ba quân bài. Hội An có mười chòi, Bình Định
    có chín.
  definition_en: A bamboo shelter in which a few players share three cards. Hội An’s game has ten,
    and Bình Định’s has nine.
  link_in_text: false
anh-hieu:
  game: bai-choi
  name: anh hiệu
  other_names: chị hiệu
  english: caller
  pronunciation: ang hyew
  definition_vi: Người dẫn hội bài chòi, nữ thì gọi là chị hiệu. Họ rút một quân trong ống, hát một
    câu ám chỉ quân ấy, rồi xướng tên.
  definition_en: The person who leads bài chòi; a woman is chị hiệu. The caller draws a card from a
    tube, sings a verse that points to it, and then names it.
cau-thai:
  game: bai-choi
  name: câu thai
  english: the caller’s verse
  pronunciation: koh tie
  definition_vi: Câu hát ám chỉ quân bài vừa rút. Những lời gợi ý có sẵn ở trang này do chúng tôi
    viết, không phải câu thai.
  definition_en: The lines that a caller sings to point to the card just drawn. The plain clues that
    come with this site are our own, and are not câu thai.
ong-bai:
  game: bai-choi
  name: ống bài
  english: the caller’s tube
  pronunciation: ohng bye
  definition_vi: Ống đựng bộ bài thứ hai, giống hệt bộ đã chia cho các chòi. Người hô rút ngẫu nhiên
    từng quân từ đây.
  definition_en: It holds a second set of the cards that were dealt to the huts. The caller draws from
    it at random.
co-vang:
  game: bai-choi
  name: cờ vàng
  english: yellow flag
  pronunciation: kuh vahng
  definition_vi: Ở Hội An, chòi được trao một lá cờ vàng mỗi khi quân của mình được hô. Ở Bình Định,
    chòi nhận chính thẻ bài vừa rút.
  definition_en: In Hội An, a hut is given one each time that one of its cards is called. In Bình Định
    it is given the drawn stick instead.
  link_in_text: false
toi-bai-choi:
  game: bai-choi
  name: Tới!
  english: I’m there!
  pronunciation: tuh-ee
  definition_vi: Tiếng hô của chòi đầu tiên có đủ ba quân được xướng tên. Chòi ấy thắng, và ván bài
    kết thúc.
  definition_en: The shout of the first hut to have all three of its cards called. That hut wins, and
    the round ends.
  link_in_text: false
