package pdf

import (
	"bytes"
	"encoding/binary"
	"math"
	"strconv"
	"unicode/utf16"
)

const (
	// maxNumber is the largest size of number that every reader accepts.
	maxNumber = 1<<31 - 1
	// maxDecimals is also the precision of the factors in a matrix.
	maxDecimals = 7
)

var powersOfTen = [maxDecimals + 1]int64{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7}

// decimalsFor returns how many decimals keep lengths true to 0.002 mm on paper, where one unit
// measures scale millimetres.
func decimalsFor(scale float64) int {
	decimals := 0
	for decimals < maxDecimals && float64(powersOfTen[decimals]) < scale*250 {
		decimals++
	}
	return decimals
}

// toFixed counts v in units of the last decimal.
func toFixed(v float64, decimals int) int64 {
	return int64(math.Round(max(-maxNumber, min(v, maxNumber)) * float64(powersOfTen[decimals])))
}

// appendFixed appends a result of toFixed in its shortest form, such as "-.5", and a space.
func appendFixed(b []byte, n int64, decimals int) []byte {
	if n == 0 {
		return append(b, '0', ' ')
	}
	if n < 0 {
		b, n = append(b, '-'), -n
	}
	for decimals > 0 && n%10 == 0 {
		n, decimals = n/10, decimals-1
	}
	var digits [24]byte
	i := len(digits) - 1
	digits[i] = ' '
	for n > 0 || decimals > 0 {
		i--
		digits[i] = byte('0' + n%10)
		n /= 10
		if decimals--; decimals == 0 {
			i--
			digits[i] = '.'
		}
	}
	return append(b, digits[i:]...)
}

// array spells numbers as a PDF array, at full precision.
func array(values ...float64) string {
	b := []byte{'['}
	for _, v := range values {
		b = appendFixed(b, toFixed(v, maxDecimals), maxDecimals)
	}
	return string(bytes.TrimSuffix(b, []byte{' '})) + "]"
}

// appendName appends a resource's name, such as "/X12", and a space.
func appendName(b []byte, kind byte, number int) []byte {
	return append(strconv.AppendInt(append(b, '/', kind), int64(number), 10), ' ')
}

// appendStringByte appends one byte of a string in parentheses.
func appendStringByte(b []byte, c byte) []byte {
	switch c {
	case '(', ')', '\\':
		return append(b, '\\', c)
	case '\r':
		return append(b, '\\', 'r')
	}
	return append(b, c)
}

// appendString appends bytes as a string in parentheses.
func appendString(b []byte, text string) []byte {
	b = append(b, '(')
	for _, c := range []byte(text) {
		b = appendStringByte(b, c)
	}
	return append(b, ')')
}

// markedUTF16 encodes text as PDF wants it. gofpdf's own encoder garbles characters beyond U+FFFF.
func markedUTF16(text string) string { return string(appendUTF16([]byte{0xFE, 0xFF}, text)) }

func appendUTF16(b []byte, text string) []byte {
	var units [2]uint16
	for _, r := range text {
		for _, unit := range utf16.AppendRune(units[:0], r) {
			b = binary.BigEndian.AppendUint16(b, unit)
		}
	}
	return b
}
