### Chess on paper and as a picture.

## The dialogs

chess_paper_sheets = Diagram sheet
chess_paper_first = From diagram
chess_paper_last = To diagram
chess_paper_codes = QR codes that open the exercises
chess_paper_most = Diagrams in all: { $total }. Up to { $most } print at a time.
chess_paper_nothing = There are no positions to print.
chess_paper_drawing = Drawing the diagrams
# $numbers is a list of diagrams' numbers.
chess_paper_no_codes = No QR code, because the line is too long to scan at this size: { $numbers }. With fewer to a page, the codes are larger.
chess_paper_plain_codes = Only the main line fits in the QR code, without comments or other right moves: { $numbers }.
chess_paper_most_figures = Only the first { $most } diagrams are printed.
chess_paper_plain = Black and white
# $format is SVG or PNG.
chess_paper_download = Download { $format }
chess_paper_no_png = This browser could not make the PNG. Download the SVG instead.

## On the paper

# The title of a sheet, unless the player gives one.
chess_paper_title = Chess exercises
chess_paper_diagram = Diagram { $number }
chess_paper_turn = { $side ->
        [white] White to move
       *[black] Black to move
    }
chess_paper_round = Round { $round }
chess_paper_annotator = Notes: { $name }
