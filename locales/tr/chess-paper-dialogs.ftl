## The dialogs

chess_paper_sheets = Diyagram sayfası
chess_paper_first = İlk diyagram
chess_paper_last = Son diyagram
chess_paper_codes = Alıştırmaları açan karekodlar
chess_paper_most = Toplam { $total } diyagram var. Bir seferde en çok { $most } tanesi yazdırılır.
chess_paper_nothing = Yazdırılacak konum yok.
chess_paper_drawing = Diyagramlar çiziliyor
chess_paper_no_codes = Çözüm bu boyutta okunamayacak kadar uzun olduğu için karekodu olmayanlar: { $numbers }. Sayfada daha az diyagram olursa karekodlar büyür.
chess_paper_plain_codes = Karekoduna yalnızca ana varyant sığanlar (yorumlar ve diğer doğru hamleler olmadan): { $numbers }.
chess_paper_most_figures = Yalnızca ilk { $most } diyagram yazdırılır.
chess_paper_plain = Siyah beyaz
chess_paper_download = { $format } indir
chess_paper_no_png = Bu tarayıcı PNG dosyasını oluşturamadı. Bunun yerine SVG indir.

## On the paper

chess_paper_title = Satranç alıştırmaları
chess_paper_diagram = Diyagram { $number }
chess_paper_turn = { $side ->
        [white] Beyaz oynar
       *[black] Siyah oynar
    }
chess_paper_round = Tur { $round }
chess_paper_annotator = Yorumlar: { $name }
