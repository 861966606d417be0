package wire

import (
	"strconv"
	"strings"
)

// ParseNumber reads a decimal number with an optional sign, fraction and
// exponent. It is exact for komi and counts, and far smaller than strconv.ParseFloat.
func ParseNumber(text string) (number float64, ok bool) {
	exponent := 0
	if digits, power, found := strings.Cut(Lower(text), "e"); found {
		size, isWhole := ParseWhole(power)
		if !isWhole || size < -300 || size > 300 {
			return 0, false
		}
		text, exponent = digits, int(size)
	}
	text, negative := strings.CutPrefix(text, "-")
	if !negative {
		text = strings.TrimPrefix(text, "+")
	}
	whole, fraction, _ := strings.Cut(text, ".")
	digits := whole + fraction
	if digits == "" || len(digits) > 40 || strings.Trim(digits, "0123456789") != "" {
		return 0, false
	}
	for _, c := range []byte(digits) {
		number = number*10 + float64(c-'0')
	}
	exponent -= len(fraction)
	scale := 1.0
	for range max(exponent, -exponent) {
		scale *= 10
	}
	if exponent < 0 {
		number /= scale
	} else {
		number *= scale
	}
	if negative {
		number = -number
	}
	return number, number > -1e300 && number < 1e300
}

// ParseWhole is ParseNumber for a sign and digits alone. strconv.Atoi would bring the wording of its errors into the module.
func ParseWhole(text string) (number float64, ok bool) {
	if strings.Trim(text, "+-0123456789") != "" {
		return 0, false
	}
	return ParseNumber(text)
}

// FormatNumber writes a number with up to three decimals, such as "6.5" or "7".
// It clamps at ±10¹⁵, and writes NaN as 0.
func FormatNumber(number float64) string {
	const limit = 1e15
	if !(number <= 0 || number > 0) {
		return "0"
	}
	size := min(max(number, -number), limit)
	whole := int64(size)
	thousandths := int64((size-float64(whole))*1000 + 0.5)
	whole, thousandths = whole+thousandths/1000, thousandths%1000
	text := strconv.FormatInt(whole, 10)
	if thousandths > 0 {
		text += "." + strings.TrimRight(strconv.FormatInt(1000+thousandths, 10)[1:], "0")
	}
	if number < 0 && text != "0" {
		return "-" + text
	}
	return text
}
