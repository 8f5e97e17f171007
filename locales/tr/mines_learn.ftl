### Minesweeper's lessons.

mines_lesson_name = { $lesson ->
        [numbers] Sayılar
        [flags] Bayraklar
        [chords] Toplu açma
        [one-one] 1-1
        [one-two] 1-2
        [one-two-one] 1-2-1
        [one-two-two-one] 1-2-2-1
        [reducing] Kalıba indirgeme
        [chains] Sayı zincirleri
        [total] Toplam mayın
        [guess] En iyi tahmin
       *[mixed] Hepsi bir arada
    }
mines_lesson_idea = { $lesson ->
        [numbers] Kapalı karelerin bazıları mayınlı; diğerlerinin hepsini açarsan kazanırsın. Her sayı, çevresindeki sekiz karedeki mayınları sayar. Burada her bayrak bir mayının üstünde. Bir sayıya o kadar bayrak komşuysa diğer komşuları güvenlidir.
        [flags] Bir sayının, gösterdiği kadar kapalı komşusu varsa hepsi mayınlıdır. Sağ tuşla, uzun basarak veya F tuşuyla bayrak koy; ya da “Bayrak” düğmesini açıp kareye bas.
        [chords] Bir sayının bütün bayrakları tamamsa sayının kendisine bas. Buna toplu açma denir: diğer komşularının hepsini bir kerede açar.
        [one-one] Yan yana iki 1 ara. İlkinin bütün kapalı kareleri ikinciye de komşuysa mayınları ortaktır. Demek ki ikincinin diğer kareleri güvenlidir.
        [one-two] Bir 2’nin yanında bir 1 ara. Ortak karelerinde en çok bir mayın olabilir. 2’nin yalnızca bir tane kendi karesi varsa o kare mayınlıdır ve 1’in kendi kareleri güvenlidir.
        [one-two-one] Bir duvar boyunca 1-2-1, iki yandan 1-2 demektir. Mayınlar 1’lerin karşısındadır; 2’nin karşısındaki kare güvenlidir.
        [one-two-two-one] Bir duvar boyunca 1-2-2-1, sırt sırta iki 1-2 demektir. Mayınlar 2’lerin karşısındadır; 1’lerin karşısındaki kareler güvenlidir.
        [reducing] Her sayıdan kendi bayraklarını çıkar. İki bayraklı bir 3, 1 gibidir; birer bayraklı 2-3 de 1-2 gibidir. Sonra bildiğin kalıpları ara.
        [chains] Bazen iki sayı yetmez. Bir karede mayın olduğunu düşün ve bunun sayıdan sayıya neyi zorunlu kıldığını izle. Sayılardan biri tutmazsa o kare güvenlidir.
        [total] Sona doğru mayın sayacı da bir ipucudur. Sayıların en az kaç mayına ihtiyacı olduğunu say. Bu, sayacın tamamını kullanıyorsa diğer bütün kareler güvenlidir.
        [guess] Hiçbir şey kanıtlanamıyorsa en küçük riski seç. Beş kapalı kare arasındaki bir 1 yaklaşık beşte bir, iki kare arasındaki ise yazı tura demektir. Artan mayınlar hiçbir sayıya komşu olmayan karelere dağılır.
       *[mixed] Gerçek bir tarla kalıplarının adını söylemez. Önce sayıları tek tek, sonra çiftleri, sonra zincirleri, en son da sayacı dene.
    }

## The list of lessons

mines_learn_lead = İlk sayıdan Uzman seviyesine. Hatasız ve ipucusuz üç alıştırma dersi geçirir.
mines_learn_done = Bütün dersleri geçtin. Alıştırmalar hiç bitmez.
mines_learn_fields = Uzman seviyesine doğru
mines_learn_fields_lead = Giderek zorlaşan tam tarlalar. Hiçbiri tahmin gerektirmez.

## A drill

mines_task_open = Kesinlikle güvenli olan bir kareyi aç.
mines_task_flag = Kesinlikle mayınlı olan her kareye bayrak koy. Bulunacak: { $mines }.
mines_task_chord = Bütün bayrakları tamam olan bir sayıya bas.
mines_task_guess = Kesin güvenli bir kare yok. Riski en az olanı aç.
mines_drill_other_task = O kare güvenli ama bu alıştırma başka bir şey istiyor.
mines_drill_look = Şuraya bak: { form_cell }.
mines_drill_chord_here = Vurgulanan sayının ({ form_cell }) bütün bayrakları tamam. O sayıya bas.
mines_drill_flag_instead = Evet, orada mayın var; bu yüzden açma. “Bayrak” düğmesini açıp yeniden bas ya da uzun bas veya sağ tuşu kullan.
mines_drill_reduced = Bulunan mayınlar çıkarılınca bu { $shown }, { $reduced } gibi olur.
mines_drill_used_up = Bulunacak { $left } mayın kaldı. Sayılara en az o kadar gerekiyor; demek ki hiçbir sayıya komşu olmayan tik işaretli kare güvenli.
mines_drill_mine = Yanlış: o kare mayınlı.
mines_drill_safe = Yanlış: o karede mayın yok.
mines_drill_unproved = Yanlış: bu bir tahmindi; mayın olasılığı { $chance }. Şimdi çizilen mayınlar bütün sayılara uyuyor ve biri senin karende. Yeniden dene.
mines_drill_unproved_flag = Yanlış: bu bir tahmindi. Şimdi çizilen mayınlar bütün sayılara uyuyor ve hiçbiri senin karende değil. Yeniden dene.
mines_drill_risky = Yanlış: o karede mayın olasılığı { $chance }.
mines_drill_safest = En az risk { $chance }; örneğin: { form_cell }.
mines_drill_right = Doğru!
mines_drill_star = Doğru, bir yıldız kazandın!
mines_drill_passed = Doğru! Bu dersi geçtin.
mines_drill_lowest = Mayın olasılığı { $chance } idi; daha düşüğü yoktu.
mines_drill_idea = Fikir: { $name }.
mines_new_drill = Yeni soru
mines_learn_keys = Klavyede oklar gezdirir, Enter açar, F bayrak koyar, N yeni bir soru verir.
mines_drill_link = { $seed } numaralı sorunun bağlantısı
