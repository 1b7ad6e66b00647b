package grade

import (
	"strings"
	"testing"
)

const german = "ID,Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden," +
	"Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),"

func outOf(maximum string) string { return strings.Replace(canvasTop, "10", maximum, 1) + "Ann,1,A,\n" }

func TestTheRightCellGetsTheMark(t *testing.T) {
	for _, c := range []struct {
		name, sheet string
		want        string // Ann's row, once her program is right
		asks        string // or else part of the question
	}{
		{
			name:  "German",
			sheet: german + "Feedback als Kommentar,Gewicht\nTeilnehmer/in1,Ann,,,\"20,00\",Ja,-,-,,\"1,5\"\n",
			want:  `Teilnehmer/in1,Ann,,20,"20,00",Ja,-,-,The program is right: it gave no wrong answer.,"1,5"`,
		},
		{
			name:  "a teacher's own column",
			sheet: german + "Notizen\nTeilnehmer/in1,Ann,,,20,Ja,-,-,meine\n",
			want:  "Teilnehmer/in1,Ann,,20,20,Ja,-,-,meine",
		},
		{
			name:  "a locked grade in German",
			sheet: german + "Feedback\nTeilnehmer/in1,Ann,,3,20,Nein,-,-,\n",
			want:  "Teilnehmer/in1,Ann,,3,20,Nein,-,-,",
		},
		{
			name:  "a scale",
			sheet: german + "Feedback\nTeilnehmer/in1,Ann,,,\"gut\nschlecht\",Ja,-,-,\n",
			asks:  "on a scale",
		},
		{
			name:  "an unknown order",
			sheet: "ID,Name,Bewertung,Bestwertung\nTeilnehmer/in1,Ann,,20\n",
			asks:  "--column",
		},
		{
			name:  "a locked grade",
			sheet: moodleTop + "Participant 1,Ann,,3,10.00,No,-,-,\n",
			want:  "Participant 1,Ann,,3,10.00,No,-,-,",
		},
		{
			name:  "semicolons",
			sheet: "sep=;\r\n" + strings.ReplaceAll(canvasTop, ",", ";") + "Ann;1;A;\n",
			want:  "Ann;1;A;10",
		},
		{
			name:  "carriage returns",
			sheet: strings.ReplaceAll(canvasTop+"Ann,1,A,\n", "\n", "\r"),
			want:  "Ann,1,A,10",
		},
		{
			name:  "a space after a heading",
			sheet: strings.Replace(canvasTop, ")", ") ", 1) + "Ann,1,A,\n",
			want:  "Ann,1,A,10",
		},
		{
			name:  "excused",
			sheet: canvasTop + "Ann,1,A,EX\n",
			want:  "Ann,1,A,EX",
		},
		{
			name:  "no points",
			sheet: outOf("0.00"),
			asks:  "worth 0 points",
		},
		{
			name:  "a thousand",
			sheet: outOf(`"1,000.00"`),
			want:  "Ann,1,A,1000",
		},
		{
			name:  "a thousand in German",
			sheet: outOf(`"1.000,00"`),
			want:  "Ann,1,A,1000",
		},
		{
			name:  "a thousand or one",
			sheet: outOf(`"1,000"`),
			asks:  "may be 1000 or 1; say which with --points",
		},
		{
			name:  "no maximum",
			sheet: outOf(""),
			asks:  "--points",
		},
		{
			name:  "two assignments",
			sheet: "Student,ID,Section,Quiz (1),Curling (2)\nAnn,1,A,,\n",
			asks:  "--column",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			file := "Ann_1" + inMoodle
			if strings.Contains(c.sheet, "Section") {
				file = "ann_1_901_a.c"
			}
			class, err := open(t, c.sheet, Options{}, file, starter)
			if err != nil {
				if c.asks == "" || !strings.Contains(err.Error(), c.asks) {
					t.Error(err)
				}
				return
			}
			class.Students[0].isRight = true
			if got, _ := class.Sheet(false); c.asks != "" || !strings.HasSuffix(strings.TrimSpace(got), "\n"+c.want) {
				t.Errorf("got\n%s", got)
			}
		})
	}
}

func TestKeptMarksStay(t *testing.T) {
	class, err := open(t, canvasTop+"Ann,1,A,7\nBob,2,A,\n", Options{}, withStarters("ann_1_901_a.c", "bob_2_902_a.c")...)
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range class.Students {
		s.share = 0.5
	}
	if got, notes := class.Sheet(true); got != canvasTop+"Ann,1,A,7\nBob,2,A,3\n" || len(notes) != 1 {
		t.Errorf("got %q\n%s", notes, got)
	}
}
