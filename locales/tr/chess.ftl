### Chess's page. A printed square takes no ending: “kare” carries it.

form_piece = { $piece ->
        [rook] kale
        [knight] at
        [bishop] fil
        [queen] vezir
        [king] şah
       *[pawn] piyon
    }
form_colour = { $side ->
        [white] beyaz
       *[black] siyah
    }
form_colour_of = { $side ->
        [white] beyazın
       *[black] siyahın
    }
form_side_of = { $side ->
        [white] Beyazın
       *[black] Siyahın
    }
form_turn = { $side ->
        [white] Sıra beyazda
       *[black] Sıra siyahta
    }
form_opponent = { $side ->
        [white] siyah
       *[black] beyaz
    }
form_opponent_turn = { $side ->
        [white] sıra siyahta
       *[black] sıra beyazda
    }
chess_piece = { form_colour } { form_piece }
chess_role = { $piece ->
        [rook] Kale
        [knight] At
        [bishop] Fil
       *[queen] Vezir
    }
chess960_numbered = Satranç960 no. { $number }

## A move

chess_moved = { chess_side } { form_piece } { $from } karesinden { $to } karesine gitti.
chess_captured = { chess_side } { form_piece } { $from } karesinden gelip { $to } karesindeki { $victim ->
        [rook] kaleyi
        [knight] atı
        [bishop] fili
        [queen] veziri
       *[pawn] piyonu
    } aldı.
chess_took_en_passant = { chess_side } piyon { $from } karesinden { $to } karesine gidip rakip piyonu geçerken aldı.
chess_promoted = { chess_side } piyon { $from } karesinden { $to } karesine gitti ve { form_piece } oldu.
chess_captured_and_promoted = { chess_side } piyon { $from } karesinden gelip { $to } karesindeki { $victim ->
        [rook] kaleyi
        [knight] atı
        [bishop] fili
       *[queen] veziri
    } aldı ve { form_piece } oldu.
chess_castled_kingside = { chess_side } kısa rok yaptı.
chess_castled_queenside = { chess_side } uzun rok yaptı.
chess_in_variation = Varyant: { $played }
chess_took_back = { $san } hamlesi geri alındı.

## The state of the game

chess_to_move = { form_turn }.
chess_check = Şah.
chess_checkmate = Şah mat.
chess_stalemate = Pat.
chess_offers_draw = { chess_side } beraberlik teklif ediyor.
chess_offers_you_draw = { chess_side } beraberlik teklif ediyor: kabul et veya reddetmek için hamle yap.
chess_gave_time = { form_side_of } süresine 15 saniye eklendi.
chess_link_adds = Bağlantı, oyununa { $moves } hamle ekledi.
chess_read_as = Taş harfleri { $language } olarak okundu.
chess_read_up_to_fault = Oynanamayan kısım yorum olarak saklandı.

## The result

chess_wins = { chess_side } kazandı.
chess_wins_by_resignation = Rakibi terk ettiği için { form_colour } kazandı.
chess_wins_on_time = Rakibinin süresi bittiği için { form_colour } kazandı.
chess_draw = Berabere.
chess_draw_resigned = Berabere: { form_colour } terk etti ama { form_opponent } mat edemez.
chess_draw_out_of_time = Berabere: { form_colour_of } süresi bitti ama { form_opponent } mat edemez.
chess_draw_material = Berabere: iki tarafta da mat etmeye yetecek taş yok.
chess_draw_dead = Berabere: konum ölü, hiçbir hamle dizisiyle mat olmuyor.
chess_draw_fivefold = Aynı konum beş kez oluştuğu için berabere.
chess_draw_seventy_five = Yetmiş beş hamle kuralıyla berabere.
chess_draw_threefold = Aynı konum üç kez oluştuğu için berabere.
chess_draw_fifty = Elli hamle kuralıyla berabere.
chess_draw_agreed = Anlaşmayla berabere.

## Arrows and circles

chess_brush = { $brush ->
        [red] Kırmızı
        [yellow] Sarı
        [blue] Mavi
       *[green] Yeşil
    }
chess_drew_circle = { chess_brush } çember { $square } karesine çizildi.
chess_drew_arrow = { chess_brush } ok { $from } karesinden { $to } karesine çizildi.
chess_shape_begun = Başlangıç: { $square }. Okun biteceği kareyi seç veya çember için yine { $square } karesini seç.

## Reading out

chess_time_left = { $minutes ->
        [0] { form_side_of } { $seconds } saniyesi var.
       *[other] { form_side_of } { $minutes } dakika { $seconds } saniyesi var.
    }
chess_pieces = { chess_side }: { $groups }.
chess_group = { $count ->
        [1] { form_piece } { $squares }
       *[other] { form_pieces } { $squares }
    }
form_pieces = { $piece ->
        [rook] kaleler
        [knight] atlar
        [bishop] filler
        [queen] vezirler
        [king] şahlar
       *[pawn] piyonlar
    }
chess_no_piece = { $square } karesinde taş yok.
form_piece_on = { $from } karesindeki { form_colour } { form_piece }
chess_must_wait = { form_piece_on } beklemeli: { form_opponent_turn }.
chess_no_legal_move = { form_piece_on } hiçbir yere gidemez.
chess_can_go = { form_piece_on }, { $squares } karesine gidebilir.
chess_can_castle = { $from } karesindeki { form_colour } şah, { $rooks } karesindeki kaleyle rok yapabilir.
chess_can_go_or_castle = { $from } karesindeki { form_colour } şah, { $squares } karesine gidebilir ya da { $rooks } karesindeki kaleyle rok yapabilir.

## Beside the board

chess_clock_of = { form_side_of } saati
chess_give_time = +15 sn
chess_give_time_to = { chess_side } için +15 sn
chess_captured_by = { form_side_of } aldığı taşlar: { $pieces }
chess_count = { $count } { form_piece }

## Why a move was refused

chess_refused_turn = { form_turn }: { $reason }.
chess_refused_unreadable = Bu bir hamle değil: { $reason }.
chess_refused_ambiguous = Bu hamle belirsiz: { $reason }.
chess_refused_illegal = Bu hamle kurallara aykırı: { $reason }.
chess_refused_limit = Bu mümkün değil: { $reason }.
chess_why_unreadable = hamleler Af3, exd5, O-O veya g1f3 gibi yazılır
chess_why_pass = oyuncu pas geçemez
chess_why_empty = { $square } karesinde taş yok
chess_why_opponents = { $square } karesindeki taş rakibe ait
chess_why_no_such = böyle bir { form_piece } yok
chess_why_occupied = { $square } karesinde oyuncunun kendi taşı var
chess_why_unreachable = { form_piece }, { $to } karesine gidemez
chess_why_blocked = { form_piece }, { $by } karesindeki taşa takılıyor
chess_why_no_capture = { $square } karesinde piyonun alabileceği bir taş yok
chess_why_still_check = { $by } karesindeki taş şah çekmeye devam eder
chess_why_pinned = { form_piece }, { $by } karesindeki taş yüzünden açmazda
chess_why_into_check = şah, { $by } karesindeki taşın tehdidi altına girer
chess_why_no_right = o tarafa rok yapma hakkı kalmadı
chess_why_castle_in_check = şah tehdit altındayken rok yapılamaz
chess_why_castle_blocked = { $square } karesindeki taş rok yapmayı engelliyor
chess_why_castle_attacked = { $square } karesi tehdit altındayken rok yapılamaz
chess_why_needs_promotion = piyon vezire, kaleye, file veya ata terfi etmeli
chess_why_bad_promotion = yalnızca son yataya ulaşan piyon terfi eder; vezir, kale, fil veya at olur
chess_why_ambiguous = { $squares } karelerindeki { form_pieces } { $to } karesine gidebilir; hangisinin gideceğini belirt
chess_why_illegal = hamle kurallara aykırı
chess_why_too_long = bir oyunda en çok { $most } yarım hamle olabilir
chess_why_too_deep = en çok { $most } varyant iç içe olabilir

## Why a position is illegal

chess_why_pawn_on_edge = { $square } karesinde piyon duramaz
chess_why_kings_touch = şahlar yan yana duruyor
chess_why_en_passant = son hamlede { $square } karesinden bir piyon geçmiş olamaz
chess_why_no_king = { form_colour_of } şahı yok
chess_why_kings = { form_colour_of } birden fazla şahı var
chess_why_pawns = { form_colour_of } sekizden fazla piyonu var
chess_why_pieces = { form_colour_of } terfiyle bile ulaşılamayacak kadar çok taşı var
chess_why_waiting_check = { form_colour } şah tehdit altında ama { form_opponent_turn }
chess_why_impossible_check = { form_colour } şah, hiçbir hamleyle oluşamayacak bir tehdit altında
chess_why_castling_right = { form_colour_of } rok hakkı var ama şahı veya kalesi yerinde değil
chess_why_ranks = tahtada { $ranks } değil, 8 yatay olmalı
chess_why_rank_length = { $rank }. yataydaki kare sayısı 8 değil
chess_why_letter = “{ $letter }” bir taş değil
chess_why_turn = hamle sırası w veya b olarak yazılmalı
chess_why_castling_field = rok hakları KQkq veya - gibi yazılmalı ve kalelerin yerine uymalı
chess_why_en_passant_field = geçerken alma alanı bir kare veya - olmalı
chess_why_counters = sonunda iki tam sayı olmalı

## Why a link was not opened

chess_link_fen = Bağlantı açılamadı: “fen” değeri FEN biçiminde, kurallara uygun bir konum olmalı; oysa { $reason }.
chess_link_move = Bağlantı açılamadı: “moves” değeri kurallara uygun UCI hamlelerinden oluşmalı. { $number }. sıradaki “{ $text }” uygun değil: { $reason }.
chess_link_solution = Bağlantı açılamadı: “solve” değeri kurallara uygun hamlelerden oluşmalı. { $number }. sıradaki “{ $text }” uygun değil: { $reason }.
chess_link_exercise = Bağlantı açılamadı: alıştırma eksik veya bulunacak hamlesi yok. Bağlantının tamamını yeniden iste.
chess_link_too_long = Bağlantı açılamadı: “moves” değeri çok uzun, çünkü { $reason }.
chess_link_damaged = Bağlantı açılamadı: “game” değeri eksik, değiştirilmiş veya daha yeni bir sürüme ait. Bağlantının tamamını yeniden iste.
chess_link_unmerged = Bağlantı açılamadı: Caselle’nin bir bölümü indirilemedi. Çevrimiçi olunca yeniden aç.
chess_link_id = Bağlantı açılamadı: “id” değeri harf, rakam, - ve _ karakterlerinden oluşan kısa bir ad olmalı.

## Other messages

chess960 = Satranç960
chess_reopened = Sonuç geri alındı.
chess_variation_promoted = Varyant öne alındı.
chess_variation_deleted = Varyant silindi.
chess_deleted = { $san } ve sonrası silindi.
chess_undone = Geri alındı.
chess_already_over = Oyun bitti: başka hamleler denemek için geri git.
chess_promoting = Piyonun hangi taşa terfi edeceğini seç. Esc tuşu veya başka bir kare hamleyi geri alır.
chess_not_latest = Bu, önceki bir konum. Oynamaya devam etmek için son hamleye git.
chess_rubbed_out = Silindi.
chess_pen_taken = Ok için iki kare, çember için aynı kareyi iki kez seç.
chess_send_now = Şimdi bağlantıyı gönder.
chess_claim_threefold = Beraberlik istenebilir: aynı konum üç kez oluştu.
chess_claim_fifty = Beraberlik istenebilir: elli hamle kuralı.
chess_clock_waits = Saat ilk hamleyle başlar.
chess_clock_paused = Saat duraklatıldı.
chess_starting_position = Başlangıç konumu.
chess_link_older = Bu bağlantı senin oyunundan daha eski; oyunun değişmedi.
chess_link_crosses = Bu bağlantı yoldayken bir hamle yapılmış; bağlantı oyununla birleştirildi.
chess_link_takes_back = Bu bağlantı bir hamleyi geri alıyor. Hamle senin oyununda duruyor.
chess_link_own = Bu senin kendi bağlantın.
chess_untimed = Oyunda artık süre tutulmuyor.
chess_link_departs = Bu bağlantıdaki oyun, kayıtlı oyunundan farklı ilerliyor. İkisi de saklandı.
chess_no_move_yet = Henüz hamle yapılmadı.
chess_no_clock_here = Bu oyunda saat yok.
chess_link_departs_alert = Bu bağlantıdaki oyun, burada kayıtlı olandan farklı ilerliyor. İkisi de saklandı: seninki “Son oyunlar” bölümünde.

## What a screen reader says of a square

chess_square_empty = boş
chess_square_check = şah çekildi
chess_square_target = gidilebilir
chess_square_played = az önce buraya oynandı
chess_square_left = az önce boşaldı

## Buttons and labels

chess_flip = Çevir
chess_take_back = Geri al
chess_previous = Önceki
chess_next = Sonraki
chess_pen_off = Kalemi bırak
chess_claim = Beraberlik iste
chess_accept = Kabul et
chess_offer = Beraberlik teklif et
chess_resign = Terk et
chess_rematch = Rövanş
chess_start_clock = Saati başlat
chess_send_link = Bağlantı gönder
chess_share_link = Bağlantı paylaş
chess_one_board = Tek tahtaya dön
chess_play_by_link = Bağlantıyla oyna
chess_export = PGN dışa aktar
chess_print = Notasyon kâğıdı yazdır
chess_print_game = Oyunu yazdır
chess_picture = Resmi indir
chess_set_up = Konum kur
chess_details = Oyuncular ve turnuva
chess_board = Satranç tahtası
chess_promote_to = Terfi taşını seç
chess_increment = Süre ekleme
chess_delay = Gecikme
chess_result = Sonuç
chess_move = Hamle
chess_go_to_start = Başa git
chess_step_back = Bir hamle geri
chess_step_forward = Bir hamle ileri
chess_go_to_end = Sona git
chess_promote_variation = Varyantı öne al
chess_delete_variation = Varyantı sil
chess_delete_from_here = Buradan sil
chess_add_to_collection = Koleksiyona ekle
chess_find_position = Bu konumu bul
chess_lessons_and_collections = Dersler ve koleksiyonlar
chess_notes = Notlar ve oklar
chess_position = Konum
chess_comment = Yorum
chess_pen = Kalem
chess_pen_none = Kapalı
chess_rub_out = Okları sil
chess_verdict = Değerlendirme
chess_verdict_none = Yok
chess_verdict_good = ! iyi
chess_verdict_mistake = ? hata
chess_verdict_brilliant = !! harika
chess_verdict_blunder = ?? büyük hata
chess_verdict_interesting = !? ilginç
chess_verdict_dubious = ?! şüpheli
chess_move_example = Af3 veya g1f3, sonra Enter
chess_earlier = Önceki hamleler
chess_later = Sonraki hamleler
chess_score = Hamle listesi

## Exercises

chess_exercise = Alıştırma
chess_guess = Hamleyi bul
chess_solution = Çözüm
chess_found = Bulunan
chess_exercise_task = En iyi hamleyi bul.
chess_guess_task = Oynanan hamleyi tahmin et.
chess_right = Doğru!
chess_solved = Çözüldü!
chess_try_again = Yeniden dene.
chess_guess_also_right = Bu da sayılır. Oyunda:
chess_guess_missed = Hayır. Oyunda:
chess_guess_done = Bitti: { $all } hamlede { $found } doğru.
chess_hint_piece = İpucu: { $from } karesindeki { $piece }.
chess_hint_move = İpucu: { $played }
chess_solution_is = Çözüm: { $played }
