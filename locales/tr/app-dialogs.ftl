### The dialogs that are no one game's.

field_out_of_range = “{ $field }” değeri { $least } ile { $most } arasında bir tam sayı olmalı.
close = Kapat

## Import and Share

import_nothing = Önce bir metin yapıştır veya dosya seç.
import_paste = Yapıştır
import_choose = Ya da bir dosya seç
import_load = Yükle
import_reading = Okunuyor
share_link = Bağlantı
share_copied = Kopyalandı.
share_copy_by_hand = Metni seçip kendin kopyala.
share_copy = Kopyala

## The calendar of daily puzzles

calendar_day = { $date }{ $today ->
        [yes] , bugün
       *[no] {""}
    }{ $solved ->
        [on_day] , gününde çözüldü
        [later] , sonradan çözüldü
       *[never] {""}
    }
calendar_streak = Seri: { $days } gün
calendar = Bulmaca takvimi
calendar_on_day = Gününde çözüldü
calendar_later = Sonradan çözüldü
calendar_previous = Önceki ay
calendar_next = Sonraki ay
calendar_note = Seriyi yalnızca gününde çözülen bulmacalar uzatır.

## Records

records_summary = { $wins } galibiyet; başta { $first_time } ({ $first_date }), sonda { $last_time } ({ $last_date })
records_averaged = Her nokta { $wins } galibiyetin ortalamasıdır
records_none = Bu seviyede henüz biten oyun yok. Yardım alınan oyunlar ve ikinci denemeler rekor sayılmaz.
records_best = En iyi
records_average = Ortalama
records_played = Oynanan
records_win_rate = Kazanma oranı
records_streak = Seri
records_best_streak = En uzun seri
records_best_times = En iyi süreler
date = Tarih
records_chart = Kazanma süreleri

## Moving games from an earlier release

migration_progress = Oyunların taşınıyor… { $percent }
migration_cancelled = Taşımayı iptal ettin. Devam etmek için sayfayı yenile; “Tümünü dışa aktar” bu oyunları da kapsar.
migration_full = Depolama alanı dolu. Yer açıp sayfayı yenile; “Tümünü dışa aktar” bu oyunları da kapsar.
migration_blocked = Bu tarayıcı taşımayı engelliyor. “Tümünü dışa aktar” bu oyunları da kapsar.
migration_not_removed = Eski kopyalar silinemedi.

## Recent games

recent_deleted = Silindi: { $title }
recent_puzzle_of = { $date } bulmacası
show_more = Daha fazla göster
search = Ara
recent_all = Tümü
recent_all_games = Tümü
recent_game = Oyun
recent_show = Göster
recent_underway = Devam eden
recent_set_aside = Kenara ayrılan
recent_finished = Biten
recent_no_match = Bu aramaya uyan oyun yok.
recent_none = Henüz oyun yok. Oynadığın her oyun, yenisine başlasan bile burada saklanır.
recent_not_deleted = Oyun silinemedi: bu tarayıcı depolamayı engelliyor.
recent_newer = Caselle’nin daha yeni bir sürümüne ait
recent_damaged = Bozuk, olduğu gibi saklanıyor
recent_resume = Devam et
recent_open = Aç
recent_delete = Sil
recent_delete_for_good = Kalıcı olarak sil
recent_keep = Kalsın

## Settings

theme = Tema
theme_system = Sistem
theme_light = Açık
theme_dark = Koyu
theme_contrast = Yüksek karşıtlık
sound = Ses

## Backup

megabytes = { $amount } MB
backup_imported = İçe aktarıldı: { $things }.
backup_games = { $count } oyun
backup_records = { $count } rekor
backup_unreadable = { $count } okunamayan kayıt
backup_settings = ayarlar
backup_updated = Sonradan devam edilmiş { backup_games } güncellendi.
backup_both_kept = Farklılık gösteren { $count } oyunun iki hâli de saklandı.
backup_nothing = Hiçbir şey içe aktarılmadı: { $cause }.
backup_rest = Geri kalanı içe aktarılmadı: { $cause }.
backup_cause_position = dosya { $line }. satır, { $column }. sütunda bozuk
backup_cause_entry = dosyanın “{ $key }” bölümü bozuk
backup_exported = { $files } olarak dışa aktarıldı.
backup_cause_full = hepsine yetecek yer yok. Bu cihazda yer aç ve dosyayı yeniden içe aktar
backup_cause_blocked = bu tarayıcı depolamayı engelliyor
backup_cause_other_file = bu dosya “Tümünü dışa aktar” ile oluşturulmamış
backup_cause_newer = dosya Caselle’nin daha yeni bir sürümüne ait
backup_cause_cut = dosya bozuk, sonu eksik
backup_settings_differ = Dosyadaki ayarlar farklı; senin ayarların korundu.
backup_all_here = Dosyadaki bütün oyunlar ve rekorlar zaten burada.
backup_partial = Burada oynananlar dosyada var ama bu tarayıcı önceden sakladıklarına erişimi engelliyor.
backup_several = Hepsini sakla ve bu sırayla içe aktar.
backup = Yedek
backup_importing = İçe aktarılıyor
backup_exporting = Dışa aktarılıyor
backup_cancelled = İptal edildi.
backup_import_cancelled = İptal edildi. Aktarılanlar duruyor; dosyayı yeniden içe aktarırsan geri kalanı da eklenir.
backup_settings_adopted = Dosyadaki ayarlar kullanılıyor.
backup_adopt_settings = Dosyadaki ayarları kullan
backup_export = Tümünü dışa aktar
backup_import = Tümünü içe aktar
backup_heading = Verilerin
backup_lead = Oyunlar, rekorlar ve ayarlar bu tarayıcıda kalır. Hepsini tek dosyayla başka bir tarayıcıya taşıyabilirsin.
backup_about = Dosyada, kaydedilmemiş hamleler dâhil her şey var. “Ayarlar” bölümündeki “Tümünü içe aktar” ile açabilirsin.
usage_never = Hiç alınmadı
usage_safe = Bu tarayıcı, verilerini kendiliğinden silmeyeceğine söz verdi.
usage_refused = Bu tarayıcı, verilerini koruyacağına söz vermedi. Caselle’yi uygulama olarak yüklemek çoğu zaman bunu sağlar.
usage_unsafe = Bu tarayıcı, yeri azalırsa verilerini silebilir; bu yüzden yedek al.
usage_games = Kayıtlı oyunlar
usage_space = Kullanılan alan
usage_last_backup = Son yedek
usage_ask = Tarayıcıdan verileri korumasını iste

## Fields and help that several games have

width = Genişlik
height = Yükseklik
custom = Özel
help_arrows = Ok tuşları
help_zoom = Yakınlaştır veya uzaklaştır
start = Başla
records_daily = Günlük
help_enter = Enter, Boşluk

## Any game's Import

import_not_text = Bu dosyadaki metin okunamadı: dosya bozuk veya Caselle’nin tanımadığı bir kodlamayla yazılmış. Dosyayı UTF-8 olarak kaydet.

## The result card

result = Sonuç
result_record = Yeni rekor!
result_beaten = Daha hızlısın!
result_not_beaten = Daha yavaşsın
result_in_a_row = Üst üste { $wins }!
result_next = Sonraki
result_share = Sonucu paylaş
result_copied = Bağlantıyla kopyalandı.
result_lines = Paylaşılacak metin
result_first_win = Bu seviyedeki ilk galibiyetin.
result_ahead = Önceki rekorundan { $by } daha hızlı.
result_behind = Rekorunun { $by } gerisindesin.
result_claim_beaten = Bağlantıdaki süreyi { $by } farkla geçtin!
result_claim_missed = Bağlantıdaki süre { $by } farkla önde.
result_step_up = Üst üste { $wins } galibiyet. Seviye atlama zamanı!
result_with_help = Yardımla.
result_dare = Daha iyisini yapabilir misin?
result_dare_lost = Sen yapabilir misin?

## QR codes, pictures and vibration

qr_code = Karekod
qr_picture = Telefon kamerası için bir kod
qr_too_long = Bu bağlantı karekod için çok uzun: uzunluğu { $length }, sınır ise { $most }. Bunun yerine kopyala.
difficulty = Zorluk
difficulty_to_play = Zorluk: seç ve oyna
vibration = Titreşim

## Turning pages

place_of = { $place } / { $count }
first_page = İlk sayfa
previous_page = Önceki sayfa
next_page = Sonraki sayfa
last_page = Son sayfa
