package grade

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// A seeded property test: classes with awkward but ordinary names, written out as each site would.

var (
	givenNames  = []string{"Ann", "Ann Marie", "Ann-Marie", "José", "Jose", "Lee", "O'Neil", "ONeil", "太郎", "Иван"}
	familyNames = []string{"Lee", "Ann", "Li", "de la Cruz", "Müller", "Muller", "山田", "Smith 2", "Smith Jr."}
	usernames   = []string{"a.lee", "alee", "a_lee", "ALee", "lee", "s1", "s11", "3", "7", "103", "12"}
	groupNames  = []string{
		"Group 1-1", "Group 11", "Group 1_1", "Group 1 1", "Team C++", "Team C#", "パン", "ハン", "🐱", "🐶",
		"A/B", "AB", "Ann & Bob", "Ann Lee", "3", "Grupo 2 tarde",
	}
	fileNames = []string{"main.c", "1_a.c", "2_3_b.c", "hw_3.c", "curling 2.c"}
)

type person struct {
	given, family   string
	id              int
	username, group string
}

func (p person) fullName() string { return p.given + " " + p.family }

// A drawnClass is a download and its sheet.
type drawnClass struct {
	rows        [][]string
	files       []string
	owners      map[string][]int // the rows of those who sent each file
	isAmbiguous bool
}

func (c *drawnClass) send(file string, rows ...int) {
	c.files = append(c.files, file, starter)
	c.owners[file] = rows
}

func pick(rng *rand.Rand, from []string) string { return from[rng.IntN(len(from))] }

func drawPeople(rng *rand.Rand) (people []person) {
	ids, names := rng.Perm(14), rng.Perm(len(usernames))
	for i := range 2 + rng.IntN(7) {
		people = append(people, person{
			given:    pick(rng, givenNames),
			family:   pick(rng, familyNames),
			id:       1 + ids[i],
			username: usernames[names[i]],
			group:    pick(rng, groupNames),
		})
	}
	return people
}

var moodleCleaning = strings.NewReplacer("_", " ", "'", "", "/", "", "&", "amp;")

func moodleSheet(people []person) *drawnClass {
	headings := "Identifier,Full name,Username,Status,Group,Grade,Maximum Grade"
	c := &drawnClass{rows: [][]string{strings.Split(headings, ",")}, owners: map[string][]int{}}
	for _, p := range people {
		c.rows = append(c.rows, []string{fmt.Sprint("Participant ", p.id), p.fullName(), p.username, "", p.group, "", "10"})
	}
	return c
}

// sends lets the first person hand in, and two thirds of the others.
func sends(rng *rand.Rand, i int) bool { return i == 0 || rng.IntN(3) > 0 }

func moodlePeople(rng *rand.Rand, people []person) *drawnClass {
	for i := range people {
		people[i].group = ""
	}
	c := moodleSheet(people)
	for i, p := range people {
		if sends(rng, i) {
			c.send(fmt.Sprintf("%s_%d%s", moodleCleaning.Replace(p.fullName()), p.id, inMoodle), 1+i)
		}
	}
	return c
}

func moodleGroups(rng *rand.Rand, people []person) *drawnClass {
	c := moodleSheet(people)
	for i, p := range people {
		if slices.IndexFunc(people, func(o person) bool { return o.group == p.group }) < i || !sends(rng, i) {
			continue
		}
		name, id := moodleCleaning.Replace(p.group), 1+slices.Index(groupNames, p.group)
		var members []int
		for j, o := range people {
			if o.group == p.group {
				members = append(members, 1+j)
			}
			isLikeGroup := o.group != p.group && moodleCleaning.Replace(o.group) == name
			isLikePerson := o.id == id && moodleCleaning.Replace(o.fullName()) == name
			c.isAmbiguous = c.isAmbiguous || isLikeGroup || isLikePerson
		}
		c.send(fmt.Sprintf("%s_%d%s", name, id, inMoodle), members...)
	}
	return c
}

func canvasPeople(rng *rand.Rand, people []person) *drawnClass {
	c := &drawnClass{owners: map[string][]int{}}
	c.rows = [][]string{{"Student", "ID", "Section", "Curling (5)"}, {"Points Possible", "", "", "10"}}
	// Versions of Canvas drop what is no word, or all but ASCII, or keep underscores for spaces.
	dropped := regexp.MustCompile(pick(rng, []string{`[^\pL\pN]`, `[^a-z0-9]`, `[^\pL\pN ]`}))
	attachment := 0
	for i, p := range people {
		sortable := p.family + ", " + p.given
		c.rows = append(c.rows, []string{sortable, fmt.Sprint(p.id), "A", ""})
		name := strings.ReplaceAll(dropped.ReplaceAllString(strings.ToLower(sortable), ""), " ", "_")
		if !sends(rng, i) {
			continue
		}
		for range 1 + rng.IntN(2) {
			attachment++
			late := pick(rng, []string{"", "", "_LATE"})
			c.send(fmt.Sprintf("%s%s_%d_%d_%s", name, late, p.id, attachment, pick(rng, fileNames)), 2+i)
		}
	}
	return c
}

func plainFolders(rng *rand.Rand, people []person) *drawnClass {
	c := moodleSheet(people)
	for i, p := range people {
		if !sends(rng, i) {
			continue
		}
		c.send(p.username+"/a.c", 1+i)
		for j, o := range people {
			c.isAmbiguous = c.isAmbiguous || j != i && (fmt.Sprint(o.id) == p.username || o.group == p.username)
		}
	}
	return c
}

func TestEveryMarkGoesIntoItsOwnRowOrGradeStops(t *testing.T) {
	sites := []func(*rand.Rand, []person) *drawnClass{moodlePeople, moodleGroups, canvasPeople, plainFolders}
	const classes = 1000
	stopped := 0
	for seed := range uint64(classes) {
		rng := rand.New(rand.NewPCG(seed, 35))
		c := sites[seed%uint64(len(sites))](rng, drawPeople(rng))
		var sheet strings.Builder
		if err := csv.NewWriter(&sheet).WriteAll(c.rows); err != nil {
			t.Fatal(err)
		}
		class, err := open(t, sheet.String(), Options{}, c.files...)
		if err != nil && !c.isAmbiguous {
			t.Fatalf("seed %d is refused: %v\n%s%v", seed, err, &sheet, c.owners)
		}
		if err != nil {
			stopped++
			continue
		}
		if problem := c.check(class); problem != "" {
			t.Fatalf("seed %d: %s\n%s%v", seed, problem, &sheet, c.owners)
		}
		class.Close()
	}
	if stopped == 0 {
		t.Error("no class was ambiguous")
	}
}

// check gives each student a mark of their own, and looks where it went in the filled sheet.
func (c *drawnClass) check(class *Class) (problem string) {
	want := map[int]string{}
	files := 0
	for i, s := range class.Students {
		s.Share = float64(i+1) / 20
		files += len(s.submission.Files())
		for file, rows := range c.owners {
			for _, row := range rows {
				if top, _, _ := strings.Cut(file, "/"); top == s.submission.Entry {
					want[row] = class.score(&s.Result)
				}
			}
		}
	}
	sheet := class.Sheet()
	filled, _ := csv.NewReader(strings.NewReader(sheet)).ReadAll()
	column := slices.IndexFunc(c.rows[0], func(heading string) bool {
		return heading == "Grade" || heading == "Curling (5)"
	})
	senders := slices.Concat(slices.Collect(maps.Values(c.owners))...)
	for row := range filled {
		got := filled[row][column]
		if got != cmp.Or(want[row], c.rows[row][column]) || got == "" && slices.Contains(senders, row) {
			return fmt.Sprintf("row %d has %q, and should have %q", row, got, want[row])
		}
	}
	if files != len(c.owners) {
		return fmt.Sprintf("%d of %d files were found", files, len(c.owners))
	}
	return ""
}
