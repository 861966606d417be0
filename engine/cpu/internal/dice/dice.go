// Package dice is a small random source that gives the same numbers on every platform.
package dice

// Dice is a SplitMix64 generator. Any value is a good seed.
type Dice uint64

// Mix scrambles a number, so that it can serve as a hash key.
func Mix(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

func (d *Dice) next() uint64 {
	*d += 0x9e3779b97f4a7c15
	return Mix(uint64(*d))
}

// Below returns a number from 0 to n-1.
func (d *Dice) Below(n int) int { return int(d.next() >> 32 * uint64(n) >> 32) }

// Fraction returns a number from 0 up to 1.
func (d *Dice) Fraction() float32 { return float32(d.next()>>40) / (1 << 24) }

// Weighted returns an index with a chance in proportion to its weight, or -1 if all are 0.
func (d *Dice) Weighted(weights []float32) int {
	var total float32
	for _, weight := range weights {
		total += weight
	}
	chosen, left := -1, float32(total*d.Fraction())
	for i, weight := range weights {
		if weight > 0 && left >= 0 {
			chosen, left = i, left-weight
		}
	}
	return chosen
}
