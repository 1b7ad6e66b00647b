package gradebook

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/curling/curling/internal/grade/download"
)

// MostPoints is the highest maximum score.
const MostPoints = 1e6

// UsualPoints is the maximum where no sheet gives one.
const UsualPoints = 100

// An amount is one reading of a number in a sheet.
type amount struct {
	value        float64
	decimalComma bool
}

// A notation is a way to write numbers.
type notation struct {
	thousands, decimal string
	pattern            *regexp.Regexp
}

var notations = sync.OnceValue(func() []notation {
	all := []notation{{thousands: ",", decimal: "."}, {thousands: ".", decimal: ","}}
	for i, n := range all {
		all[i].pattern = regexp.MustCompile(fmt.Sprintf(`^(\d+|[1-9]\d{0,2}([%s]\d{3})+)([%s]\d+)?$`, n.thousands, n.decimal))
	}
	return all
})

// amountsIn returns the readings of a cell, the greater first. There are two for 1,000, and none for a word.
func amountsIn(cell string) (found []amount) {
	cell = strings.Join(strings.Fields(cell), "") // some languages part thousands by a space
	for _, notation := range notations() {
		if !notation.pattern.MatchString(cell) {
			continue
		}
		plain := strings.NewReplacer(notation.thousands, "", notation.decimal, ".").Replace(cell)
		value, _ := strconv.ParseFloat(plain, 64) // the pattern has checked it
		if found == nil || found[0].value != value {
			found = append(found, amount{value: value, decimalComma: notation.decimal == ","})
		}
	}
	slices.SortFunc(found, func(a, b amount) int { return cmp.Compare(b.value, a.value) })
	return found
}

// Points returns the score for a right program: the one asked for or, if that is 0, the
// sheet's maximum. It also settles how decimals are written, so call it before Fill.
func (b *Book) Points(asked float64) (float64, error) {
	if b.Site == download.Plain {
		b.decimalComma = b.separator == ';' // as spreadsheets write it where the comma is taken
		return cmp.Or(asked, UsualPoints), nil
	}
	readings := amountsIn(b.maximum)
	if len(readings) > 1 && asked == 0 {
		const sentence = "the gradebook's maximum %q may be %v or %v; say which with --points"
		return 0, fmt.Errorf(sentence, b.maximum, readings[0].value, readings[1].value)
	}
	if len(readings) > 1 && asked <= readings[1].value {
		readings = readings[1:]
	}
	if readings == nil && asked == 0 {
		return 0, errors.New("the gradebook does not show the assignment's maximum; give it with --points")
	}
	if readings == nil {
		return asked, nil
	}
	maximum := readings[0]
	b.decimalComma = maximum.decimalComma
	switch {
	case asked > maximum.value && b.Site == download.Moodle: // which would skip the row in silence
		return 0, fmt.Errorf("--points %v is above the gradebook's maximum of %v", asked, maximum.value)
	case asked == 0 && maximum.value == 0:
		return 0, errors.New("the assignment is worth 0 points; give the score for a right program with --points")
	}
	return cmp.Or(asked, maximum.value), nil
}
