### Minesweeper's page.

form_cell = { $row }. satır, { $column }. sütun
mines_place = { form_cell }
mines_dimensions = { $size }, { $mines } mayın
mines_try_fewer = { $mines } mayınla dene
mines_try_other = Dene: { $dimensions }

## After a click

mines_opened_one = { form_cell }: çevresinde { $mines } mayın var.
mines_opened = { form_cell }: { $cells } kare açıldı.
mines_flagged = { form_cell }: bayrak kondu, { $left } kaldı.
mines_unflagged = { form_cell }: bayrak kaldırıldı, { $left } kaldı.
mines_questioned = { form_cell }: soru işareti kondu, { $left } kaldı.
mines_unquestioned = { form_cell }: soru işareti kaldırıldı.
mines_protected = { form_cell }: bayraklı. Açmak için bayrağı kaldır.
mines_unsatisfied = { form_cell }: çevresinde { $mines } mayın ama { $flags } bayrak var; bu yüzden hiçbir kare açılmadı.
mines_nothing = { form_cell }: açılacak kare yok.
mines_won = Tarlayı temizledin! Süre: { $time }.
mines_lost = Bum! { $row }. satır, { $column }. sütunda mayın vardı.

## Reading out a cell and its neighbours

mines_around = { form_cell }: { $label }.
mines_around_row = { $side ->
        [above] Üstte
        [below] Altta
       *[beside] Yanlarda
    }: { $cells };
mines_around_left = solda { $label }
mines_around_right = sağda { $label }

## Hints

form_the_cell = { $row }. satır, { $column }. sütundaki kare
mines_hint_exists = Güvenli bir hamle var. Yerini görmek için “İpucu” düğmesine yeniden bas.
mines_hint_where = Tik işaretli kare ({ form_cell }) güvenli.
mines_hint_wrong_flag = Üzerindeki bayrak yanlış.
mines_hint_again = Nedenini görmek için “İpucu” düğmesine yeniden bas.
mines_hint_guess = Güvenli hamle yok. En iyi tahmin { form_the_cell }; mayın olasılığı { $chance }.
mines_hint_not_safest = Şu an daha güvenli bir kare var ama onunla kazanma şansın daha düşük.
mines_hint_finished = Kapalı karelerin hepsi mayınlı.
mines_reason_listed = Vurgulanan mayınların kanıtı aşağıdaki listede.
mines_reason_below = Nedeni aşağıda.
mines_forced = Tahmin etmek zorundaydın; mayın olasılığı { $chance } idi.
mines_none_safer = Daha güvenli bir kare yoktu.
mines_safest = En güvenlisi { $row }. satır, { $column }. sütundaki kareydi ({ $chance }).
mines_was_safe = { form_the_cell } güvenliydi.
mines_why_is = { form_the_cell } neden güvenli?
mines_why_was = { form_the_cell } neden güvenliydi?
mines_why_mine = { form_the_cell } neden mayınlıydı?
mines_proof_folded = Vurgulanan mayınları kanıtlayan adımlar
mines_provably = Bu kanıtlanabilirdi.

## The steps of a proof

form_safe = demek ki tik işaretli kare güvenli.
form_clue = { $place } konumundaki { $number }
form_other_clue = { $other_place } konumundaki { $other }
mines_proof_satisfied = { $number ->
        [0] { form_clue } sayısının çevresinde hiç mayın yok; { form_safe }
        [1] { form_clue } sayısının mayını zaten belli; { form_safe }
       *[other] { form_clue } sayısının bütün mayınları zaten belli; { form_safe }
    }
mines_proof_crowded = { $number ->
        [1] { form_clue } sayısının yalnızca bir kapalı komşusu var; demek ki o kare mayınlı.
       *[other] { form_clue } sayısının yalnızca { $number } kapalı komşusu var; demek ki hepsi mayınlı.
    }
form_needs = { form_clue } sayısına { $needs } mayın{ $more ->
        [yes] { " " }daha
       *[no] {""}
    } gerekiyor
mines_proof_inside = { form_needs } ve yalnızca { form_other_clue } sayısıyla ortak karelerinde yer var.
mines_proof_overlap = { form_needs }. { form_other_clue } sayısının çevresine en çok { $allows } mayın{ $other_more ->
        [yes] { " " }daha
       *[no] {""}
    } gelebilir; demek ki ilk sayının ortak olmayan { $own ->
        [1] karesi
       *[other] kareleri
    } mayınlı.
mines_proof_shared = { form_other_clue } sayısının eksik mayınlarının hepsi ortak karelerde; { form_safe }
form_clues_fail = { $clues ->
        [1] vurgulanan sayı{ $places } doğru olamaz
       *[other] vurgulanan { $clues } sayının{ $places } hepsi birden doğru olamaz
    }
form_to_clues = { $clues ->
        [1] vurgulanan sayıya{ $places }
       *[other] vurgulanan { $clues } sayının{ $places } hepsine
    }
mines_proof_link = { $link ->
        [satisfied] { form_clue } sayısının mayınları tamamlanır ve diğer kareleri boş kalır
        [crowded] { form_clue } sayısının diğer bütün kareleri mayınlı olur
        [excess] { form_clue } sayısının mayını fazla gelir
       *[shortage] { form_clue } sayısına kare yetmez
    }
mines_proof_clues_fail = { form_clues_fail }
mines_proof_clues = Tik işaretli karede mayın olduğunu düşün. O zaman { $failure }; { form_safe }
mines_proof_clues_mine = Şu karenin güvenli olduğunu düşün: { form_cell }. O zaman { $failure }; demek ki o kare mayınlı.
mines_proof_counter = { $unflagged ->
        [0] Sayaç { $counter } gösteriyor.
       *[other] Sayaç { $counter } gösteriyor ve vurgulanan { $unflagged } mayında bayrak yok.
    }
mines_proof_marked = Toplam mayın: { $total }. Kanıtlanıp vurgulanan: { $marked }.
mines_proof_total_mine = Bulunacak { $left } mayın kaldı. { form_the_cell } güvenli olsaydı hesap tutmazdı; demek ki mayınlı.
mines_proof_all_found = Toplam { $mines } mayın var ve sayılar hepsinin yerini gösteriyor; { form_safe }
mines_proof_last_mine = Toplam mayın sayısına göre bulunacak yalnızca 1 mayın kaldı, o da { form_to_clues } komşu olmalı. Tik işaretli karedeki bir mayın buna uymaz; { form_safe }
mines_proof_total = Toplam mayın sayısına göre bulunacak { $left } mayın kaldı. Birinin tik işaretli karede olduğunu düşün. O zaman tam { $left } mayınla { form_clues_fail }; { form_safe }

## Why a link or a file was not opened

mines_link_board = Bağlantı açılamadı: “board” değeri onaltılık yazılmış bir MBF tarlası olmalı. { $cause }
mines_link_start = Bağlantı açılamadı: “start” değeri x,y biçiminde olmalı; x 0 ile { $last_x }, y 0 ile { $last_y } arasında olabilir.
mines_link_start_on_mine = Bağlantı açılamadı: “start” değeri mayınsız bir kare olmalı.
mines_link_clues = Bağlantı açılamadı: “clues” değeri, / ile ayrılmış eşit uzunlukta en çok 255 satırdan oluşmalı; her satırda en çok 255 karakter (0–8, H veya F) olabilir.
mines_link_b = Bağlantı açılamadı: “b” değeri 1, 2, 3 ya da 1 ile 255 arasında bir genişlik ve yükseklik olmalı.
mines_link_m = Bağlantı açılamadı: “m” değeri 0–9 ve a–v basamaklarından oluşmalı; mayınlar tarlaya sığmalı ve bir kare boş kalmalı.
mines_import_size = { $size } boyutu sınırın dışında: her kenar 1 ile 255 arasında olmalı.
form_amount = { $found } { $unit ->
        [bytes] bayt
        [digits] onaltılık basamak
       *[rows] satır
    }
mines_import_short = Verinin sonu eksik: { form_amount } var, { $expected } olmalı.
mines_import_long = Veri çok uzun: { form_amount } var, { $expected } olmalı.
mines_import_character = { $line }. satır, { $column }. sütunda, orada olmaması gereken “{ $found }” karakteri var.
mines_import_row = { $line }. satırda { $found } kare var ama genişlik { $expected }.
mines_import_mine_off = x { $x }, y { $y } konumundaki mayın, tarlanın dışında.
mines_import_mine_twice = x { $x }, y { $y } konumundaki mayın iki kez yazılmış.
mines_import_start_off = x { $x }, y { $y } konumundaki başlangıç karesi tarlanın dışında.
mines_import_start_mine = x { $x }, y { $y } konumundaki başlangıç karesi mayınlı.
mines_import_clue = x { $x }, y { $y } konumundaki sayının yeterince kapalı komşusu yok: hiçbir mayın dizilişi ona uymuyor.
mines_import_crowded = { $hidden } kapalı kareye { $mines } mayın hiçbir dizilişle sığmaz.
mines_import_empty = İçinde hiçbir şey yok.
mines_import_unknown = Bu bir MBF tarlası, Tatham oyun kimliği, .mine konumu, oyun kaydı veya tarla bağlantısı değil.
mines_import_large = Dosya bir tarla için çok büyük: sınır 4 MB.
mines_import_all_mines = Bütün kareler mayınlı.
mines_import_tatham = İçinde # veya r olan kimlikler için Tatham’ın kendi oyunu gerekir. İlk tıklamayı orada yap, sonra oyun kimliğini kopyala.
mines_import_unsatisfiable = Hiçbir diziliş bu sayılara ve bu mayın toplamına uymuyor.

## The message line

mines_impossible = Hiçbir mayın dizilişi bu sayılara uymuyor.
mines_too_hard = Bu konum tam olarak hesaplanamayacak kadar karışık; Caselle de yaklaşık değer göstermez.
mines_custom = Özel
mines_custom_no_guess = Özel (tahminsiz)
mines_paused = Oyun duraklatıldı. Sen devam edene kadar tarla gizli kalır.
mines_generating = Tahmin gerektirmeyen bir tarla aranıyor…
mines_no_record_second_try = Bu ikinci deneme olduğu için rekor sayılmaz.
mines_no_record_assisted = Bu oyunda yardım aldığın için rekor sayılmaz.
mines_no_record_shared = Bu tarla, başlangıcı açık olarak paylaşıldığı için rekor sayılmaz.
mines_no_record_set = Mayınlar önceden yerleştirildiği için bu oyun rekor sayılmaz.
mines_no_record_imported = İçe aktarılan bir kayıt rekor sayılmaz.
mines_unfinished = Bu kayıt oyun bitmeden sona eriyor.
mines_thinking = Hesaplanıyor…
mines_ready_analysis = Analiz edilecek bir konum: “Olasılık” ve “İpucu” düğmelerini dene.
mines_ready_open = Başlangıç alanı açık. Süre ilk hamlenle başlar.
mines_ready_area = İstediğin kareyi aç. İlk kare her zaman bir alan açar.
mines_ready_safe = İstediğin kareyi aç. İlk kare her zaman güvenlidir.
mines_ready_fixed = İstediğin kareyi aç. Mayınların yeri sabit; ilk karede bile mayın çıkabilir.
mines_odds_shown = Her kapalı kare, kesin mayın olasılığını yüzde olarak gösteriyor. Bayraklar hesaba katılmaz.
mines_odds_hidden = Olasılıklar gizlendi.
mines_practice_off = Alıştırma kapalı.
mines_practice_soon = Alıştırma: mayınlar ilk tıklamadan sonra kırmızı görünecek.
mines_practice_on = Alıştırma: mayınlar kırmızı görünüyor ve bu oyun rekor sayılmaz.
mines_resumed = Kaldığın yerden devam et.
mines_only_analysis = Bu konumda mayınların yeri bilinmediği için hiçbir kare açılamaz. “Olasılık” ve “İpucu” düğmelerini dene.
mines_first_is_safe = İlk tıklama, nereye tıklarsan tıkla güvenlidir.
mines_exported = Dosya mayınları gösterdiği için bu oyun artık rekor sayılmaz.
mines_undone = Son tıklama geri alındı. Bu oyun artık rekor sayılmaz.
mines_retried = Yine aynı tarla. Tekrar oynanan oyun rekor sayılmaz.
mines_not_found = Bu kadar mayınla tahmin gerektirmeyen bir tarla bulunamadı.
mines_grade_not_found = Bu boyut ve mayın sayısıyla tam bu mantığı gerektiren bir tarla bulunamadı.
mines_cancelled = Arama iptal edildi. Yeniden denemek için bir kare aç.

## What a cell shows, and what a hint says of it

mines_cell_hidden = kapalı
mines_cell_question = { mines_cell_hidden }, soru işareti
mines_cell_blank = boş
mines_cell_flag = bayrak
mines_cell_wrong_flag = bayrak, yanlış
mines_cell_mine = mayın
mines_cell_flagged_mine = mayın, bayraklı
mines_cell_exploded = mayın, patladı
mines_mark_safe = güvenli
mines_mark_guess = en iyi tahmin
mines_mark_proved = kesin mayın
mines_mark_possible = olası mayın
mines_mark_picked = incelenen tıklama
mines_mark_last = son tıklama
mines_mark_clue = vurgulanan sayı
mines_mark_lettered = { $letter } harfli sayı

## Buttons and labels

mines_field = Tarla
mines_laying = Mayınlar döşeniyor
mines_choose_level = Başka bir seviye seç
mines_new = Yeni
mines_odds = Olasılık
mines_flag = Bayrak
mines_retry = Tekrar oyna
mines_replay = İzle
mines_practice = Alıştırma
mines_lessons = Dersler
mines_export = MBF olarak dışa aktar
mines_counter = Mayın
mines_assisted = Yardımlı
mines_second_try = İkinci deneme
mines_export_replay = RAWVF olarak dışa aktar
mines_review = İncele
