### What every page needs.

## The games, and their pages' titles

game_maze = Labirent
game_maze_pitch = Her şekilde, her boyda. İster oyna, ister yazdır.
game_maze_learn = Labirent bölümleri
game_chess = Satranç
game_chess_pitch = İki kişilik: aynı tahtada veya bağlantıyla.
game_chess_learn = Satranç dersleri
game_mines = Mayın Tarlası
game_mines_pitch = Tahmin gerektirmeyen tarlalar, açıklamalı ipuçları.
game_mines_daily = Günlük Mayın Tarlası
game_mines_learn = Mayın Tarlası dersleri
page_title = { $page } · Caselle

## Amounts

seconds_short = { $seconds } sn
past_day = { $date } · geçmiş gün

## Errors

link_bad_number = Bağlantı açılamadı: “{ $name }” değeri { $least } ile { $most } arasında bir tam sayı olmalı.
link_bad_choice = Bağlantı açılamadı: “{ $name }” değeri { $choices } olmalı.
file_too_large = Bu dosya çok büyük: sınır { $megabytes } MB.
storage_earlier_daily = Bu, bugünün bulmacası. Yarım bıraktığın { $date } tarihli bulmaca “Son oyunlar” bölümünde.
migration_failed = Önceki oyunların güvende ama henüz görünmüyor: yeni kayıt yerine taşınamadılar. { $cause }
migration_offline = İnternet bağlantını kontrol edip sayfayı yenile.
part_failed = Caselle’nin bir bölümü indirilemedi. Oyunun güvende.
worker_download = Arka plan yardımcısı indirilemedi. İnternet bağlantını kontrol edip yeniden dene.
worker_memory = Arka plan yardımcısına bellek yetmedi. Diğer sekmeleri kapat veya daha küçük bir şey dene.
worker_file = Tarayıcı dosyayı okuyamadı. Dosya taşınmış veya değişmiş olabilir; yeniden seç.
worker_exited = Arka plan yardımcısı beklenmedik biçimde durdu. Yeniden dene.
worker_fault = Arka plan yardımcısı Caselle’deki bir hata yüzünden durdu. Hiçbir şey kaybolmadı.

## Buttons and labels

cancel = İptal
loading = Yükleniyor…
try_again = Yeniden dene
more = Diğer
dismiss = Bildirimi kapat
import = İçe aktar
share = Paylaş
help = Yardım
records = Rekorlar
level = Seviye
time = Süre

## The header, alerts and the choice of language

reload = Sayfayı yenile
back_up_now = Şimdi yedekle
new_release = Caselle’nin yeni sürümü hazır. Oyunların korunacak.
storage_full = Depolama alanı dolu. Biraz yer açtığında veya son oyunlardan bazılarını sildiğinde hamlelerin kaydedilecek.
storage_blocked = Bu tarayıcı depolamayı engellediği için oyunlar kaydedilmiyor. Sayfayı kapatana veya yenileyene kadar oynayabilirsin.
storage_damaged = Bir kayıt bozuk olduğu için açılamadı. Hiç değiştirilmeden kenara ayrıldı.
storage_newer = Bir kayıt Caselle’nin daha yeni bir sürümüne ait olduğu için açılamadı. Hiç değiştirilmeden kenara ayrıldı.
storage_forked = Bu oyun başka bir sekmede de değişti. İkisi de saklandı: öteki “Son oyunlar” bölümünde.
link_no_such_save = Bağlantı açılamadı: “resume” değeri bu tarayıcıda kayıtlı bir oyunu göstermeli.
link_bad_date = Bağlantı açılamadı: “date” değeri bugün veya daha önceki bir gün olmalı, örneğin 2026-12-01.
header_games = Oyunlar
recent_games = Son oyunlar
settings = Ayarlar
page_title_home = Caselle: Labirent, Satranç ve Mayın Tarlası
not_found = Sayfa bulunamadı
language_failed = { $language } indirilemedi. İnternet bağlantını kontrol edip yeniden dene.
language = Dil
language_automatic = Tarayıcıyla aynı

## Buttons and labels of several games

undo = Geri al
hint = İpucu
past_puzzles = Geçmiş bulmacalar
print = Yazdır
download = İndir
zoom_out = Uzaklaştır
zoom_in = Yakınlaştır
resume = Devam et
pause = Duraklat
new_game = Yeni oyun
new_best_time = Yeni süre rekoru!

## The More menu’s headings, and a link’s time to beat

more_play = Oyna
more_share = Yazdır veya paylaş
more_learn = Öğren
time_to_beat = Geçilecek süre: { $time }
link_bad_beat = Bağlantı açılamadı: “beat” değeri milisaniye cinsinden bir süre olmalı, örneğin 12340.

## Lessons

lessons_start = İlk derse başla
lessons_continue = Devam et: { $name }
next_lesson = Sonraki ders
stars = Yıldız: { $count }/{ $most }
