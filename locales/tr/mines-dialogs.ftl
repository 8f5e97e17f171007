### Minesweeper's dialogs.

mines_records_no_guess = { $dimensions }, tahminsiz
mines_import_hint = Bir MBF tarlası (dosya veya onaltılık baytları), Simon Tatham’ın Mines oyunundan bir oyun kimliği ya da analiz edilecek bir .mine konumu.
mines_share_start = Bu bağlantı aynı tarlayı aynı başlangıçla açar.
mines_share_seed = Bu bağlantı, aynı kareden başlayan herkese aynı tarlayı verir.
mines_share_board = Bu bağlantı aynı tarlayı açar.
mines_setting_chords = Sayıya tıklayınca komşuları açılsın
mines_setting_questions = Soru işaretleri
mines_setting_vibrate = Uzun basınca titresin
mines_mode_no_guess = Tahminsiz: yalnızca mantıkla çözülür
mines_first_opens = İlk tıklama bir alan açar
mines_no_room = Bu tarla, ilk tıklamanın bir alan açabilmesi için çok küçük.

## Help: headings, then each input and what it does

mines_help_about = Mayın olmayan bütün kareleri aç. Her sayı, çevresindeki sekiz karede kaç mayın olduğunu gösterir. Bir sayının yanında o kadar bayrak varsa toplu açmayla diğer komşularını bir kerede açabilirsin.
mines_help_records = “Olasılık” her karede mayın bulunma olasılığını tam olarak gösterir. “İpucu” önce güvenli bir hamle olup olmadığını, sonra yerini, sonra da nedenini söyler. Olasılık, ipucu, alıştırma veya geri alma kullanılan ya da mayınları dışa aktarılan oyun yardımlı olur ve rekor sayılmaz. İkinci denemeler, paylaşılan tarlalar ve hazır tarlalar da sayılmaz. Günlük bulmacayı gününde kazanırsan yardım almış olsan bile serin uzar.
mines_help_mouse = Fare
mines_help_touch = Dokunma
mines_help_keyboard = Klavye
mines_help_left = Sol tuş
mines_help_open = Kareyi aç veya sayının çevresini toplu aç
mines_help_right = Sağ tuş
mines_help_flag = Bayrak koy
mines_help_both = İkisi birden veya orta tuş
mines_help_chord = Toplu aç
mines_help_wheel = Ctrl ve tekerlek
mines_help_tap = Dokun
mines_help_hold = Uzun bas
mines_help_hold_does = Bayrak koy. “Bayrak” açıkken dokunmak da yeter
mines_help_drag = Sürükle, iki parmakla sıkıştır
mines_help_drag_does = Kaydır, yakınlaştır veya uzaklaştır
mines_help_move = Kareler arasında gezin. Home, End, Page Up ve Page Down daha uzağa götürür
mines_help_flag_chord = Bayrak koy, toplu aç
mines_help_around = Çevredeki kareleri sesli oku
mines_help_hint_odds = İpucu, olasılık
mines_help_undo_retry = Kaybettiren hamleyi geri al, biten oyunu tekrar oyna
mines_help_zoom = Yakınlaştır, uzaklaştır, eski boyuta dön

## The result card

mines_result_won = Temizlendi!
mines_result_lost = Mayına bastın
mines_shared_won = { $time } içinde temizlendi.
mines_shared_lost = { $time } sonra mayın patladı. Tamamlanan: { $part }.
