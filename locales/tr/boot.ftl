### The loading and failure screens.

boot_language = Türkçe
boot_loading = Yükleniyor…
boot_cancel = İptal
boot_slow = Yükleme uzun sürüyor. İnternet bağlantını kontrol et.
boot_try_again = Yeniden dene
boot_home = Ana sayfa
boot_not_loaded = Caselle yüklenemedi
boot_not_loaded_why = Bazı dosyalar indirilemedi. İnternet bağlantını kontrol edip yeniden dene. Oyunların güvende.
boot_crashed = Bir sorun çıktı
boot_crashed_why = Caselle durmak zorunda kaldı. Oyunun, son hamleye kadar kaydedildi.
boot_back_to_game = Oyununa dön
boot_no_wasm = Caselle için WebAssembly gerekiyor
boot_no_wasm_why = Bu tarayıcı çok eski veya WebAssembly kapalı (örneğin Kilit Modu’nda). Bu site için izin ver ya da Safari 16, Chrome 110, Firefox 115 veya daha yeni bir sürüm kullan.
boot_too_old = Caselle için daha yeni bir tarayıcı gerekiyor
boot_too_old_why = Bu tarayıcı Caselle için çok eski. Tarayıcını güncelle ya da Safari 16, Chrome 110, Firefox 115 veya daha yeni bir sürüm kullan.
