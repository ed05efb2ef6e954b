package art

import "image"

// A block holds the strengths of the cosine waves that make up a square of a JPEG picture, row by
// row and slowest first. All is in whole numbers, so that every processor gives the same pixels.
type block [blockSide * blockSide]int32

// spareBits is how many bits of a block's numbers are fractions.
const spareBits = 3

// These are √2 cos(nπ/16), and half of one, with cosineBits of fraction.
const (
	cosineBits                               = 12
	cos1, cos2, cos3, cos4, cos5, cos6, cos7 = 5681, 5352, 4816, 4096, 3218, 2217, 1130
	cosineHalf                               = 1 << (cosineBits - 1)
)

// draw spends the block on pixels of a size whose sides are 2, 4 or 8. Waves too fine for that size are left out.
func (b *block) draw(pix []uint8, stride int, size image.Point) {
	// Adding up waves both ways makes the levels 8 times too large, and they are stored less 128.
	const shift = spareBits + 3
	b[0] += 128<<shift + 1<<(shift-1)
	var turned block
	sumWaves(&turned, b, size.X, size.Y)
	sumWaves(b, &turned, size.Y, size.X)
	for y := range size.Y {
		row := pix[y*stride:][:size.X]
		for x, level := range b[y*blockSide:][:len(row)] {
			row[x] = uint8(min(max(level>>shift, 0), 255))
		}
	}
}

// sumWaves turns the first n waves of some rows of a block into n samples, in the columns of another.
func sumWaves(to, from *block, n, rows int) {
	const s = blockSide
	for row := range min(rows, s) {
		in, out := (*[s]int32)(from[row*s:]), (*[7*s + 1]int32)(to[row:])
		switch n {
		case 2:
			out[0], out[s] = mirror(in[0]*cos4+cosineHalf, in[1]*cos4)
		case 4:
			out[0], out[3*s] = mirror((in[0]+in[2])*cos4+cosineHalf, in[1]*cos2+in[3]*cos6)
			out[s], out[2*s] = mirror((in[0]-in[2])*cos4+cosineHalf, in[1]*cos6-in[3]*cos2)
		default:
			sum, difference := (in[0]+in[4])*cos4+cosineHalf, (in[0]-in[4])*cos4+cosineHalf
			outer, inner := in[2]*cos2+in[6]*cos6, in[2]*cos6-in[6]*cos2
			out[0], out[7*s] = mirror(sum+outer, in[1]*cos1+in[3]*cos3+in[5]*cos5+in[7]*cos7)
			out[s], out[6*s] = mirror(difference+inner, in[1]*cos3-in[3]*cos7-in[5]*cos1-in[7]*cos5)
			out[2*s], out[5*s] = mirror(difference-inner, in[1]*cos5-in[3]*cos1+in[5]*cos7+in[7]*cos3)
			out[3*s], out[4*s] = mirror(sum-outer, in[1]*cos7-in[3]*cos5+in[5]*cos3-in[7]*cos1)
		}
	}
}

// mirror gives two samples that lie opposite each other: even waves are the same in both, and odd ones reversed.
func mirror(even, odd int32) (near, far int32) {
	return (even + odd) >> cosineBits, (even - odd) >> cosineBits
}
