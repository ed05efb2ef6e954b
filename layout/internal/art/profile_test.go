package art

import (
	"bytes"
	"compress/zlib"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

func bigEndian(values ...any) (data []byte) {
	for _, value := range values {
		switch value := value.(type) {
		case string:
			data = append(data, value...)
		case float64:
			data = binary.BigEndian.AppendUint32(data, uint32(int32(math.Round(value*65536))))
		case int:
			data = binary.BigEndian.AppendUint32(data, uint32(value))
		default:
			data = must(binary.Append(data, binary.BigEndian, value))
		}
	}
	return data
}

func profileOf(space, connection string, tags map[string][]byte) []byte {
	table, body := bigEndian(len(tags)), []byte{}
	for _, name := range slices.Sorted(maps.Keys(tags)) {
		table = append(table, bigEndian(name, 132+12*len(tags)+len(body), len(tags[name]))...)
		body = append(append(body, tags[name]...), make([]byte, -len(tags[name])&3)...)
	}
	head := bigEndian(128+len(table)+len(body), 0, 0x02400000, "mntr", space, connection, [12]byte{}, "acsp", [28]byte{}, 0.9642, 1.0, 0.8249, [48]byte{})
	return slices.Concat(head, table, body)
}

func matrixProfile(curve []byte, m [9]float64) []byte {
	return profileOf("RGB ", "XYZ ", map[string][]byte{
		"rTRC": curve, "gTRC": curve, "bTRC": curve,
		"rXYZ": bigEndian("XYZ ", 0, m[0], m[1], m[2]), "gXYZ": bigEndian("XYZ ", 0, m[3], m[4], m[5]), "bXYZ": bigEndian("XYZ ", 0, m[6], m[7], m[8]),
	})
}

func gamma(power float64) []byte { return bigEndian("curv", 0, 1, uint16(math.Round(power*256))) }

// tableProfile gives CIELAB at the corners of the RGB cube, with a black that is dark grey.
func tableProfile() []byte {
	straight := []uint16{0, 65535, 0, 65535, 0, 65535}
	var corners []uint16
	for _, lab := range [8][3]float64{{8, 0, 0}, {30, 50, -90}, {80, -90, 70}, {88, -50, -15}, {55, 85, 70}, {60, 90, -50}, {95, -15, 90}, {100, 0, 0}} {
		corners = append(corners, uint16(lab[0]*652.8), uint16((lab[1]+128)*256), uint16((lab[2]+128)*256))
	}
	return profileOf("RGB ", "Lab ", map[string][]byte{
		"A2B0": bigEndian("mft2", 0, "\x03\x03\x02\x00", 1.0, 0, 0, 0, 1.0, 0, 0, 0, 1.0, uint16(2), uint16(2), straight, corners, straight),
	})
}

var (
	sRGBCurve = bigEndian("para", 0, 3<<16, 2.4, 1/1.055, 0.055/1.055, 1/12.92, 0.04045)
	sRGBInks  = [9]float64{0.43607, 0.22249, 0.01392, 0.38515, 0.71687, 0.09708, 0.14307, 0.06061, 0.71410}
	sRGB      = matrixProfile(sRGBCurve, sRGBInks)
	adobeRGB  = matrixProfile(gamma(2.2), [9]float64{0.60974, 0.31111, 0.01947, 0.20528, 0.62567, 0.06087, 0.14919, 0.06322, 0.74457})
	displayP3 = matrixProfile(sRGBCurve, [9]float64{0.51512, 0.24120, -0.00105, 0.29198, 0.69225, 0.04189, 0.15710, 0.06657, 0.78407})
	linearRGB = matrixProfile(gamma(1), sRGBInks)
	greyGamma = profileOf("GRAY", "XYZ ", map[string][]byte{"kTRC": gamma(1.8)})
)

// tagged puts a profile into a file.
func tagged(file, profile []byte) []byte {
	little := func(n int) []byte { return binary.LittleEndian.AppendUint32(nil, uint32(n)) }
	file = slices.Clone(file)
	switch must(identify(file)) {
	case pngFormat:
		chunk := bytes.NewBufferString("iCCPname\x00\x00")
		packer := zlib.NewWriter(chunk)
		must(must(packer.Write(profile)), packer.Close())
		return slices.Insert(file, 33, bigEndian(chunk.Len()-4, chunk.Bytes(), crc32.ChecksumIEEE(chunk.Bytes()))...)
	case jpegFormat: // in parts, and the last one first
		parts := slices.Collect(slices.Chunk(profile, 200))
		for i, part := range parts {
			file = slices.Insert(file, 2, jpegSegment(iccMarker, iccPrefix+string([]byte{byte(i + 1), byte(len(parts))})+string(part))...)
		}
		return file
	case webpFormat:
		body := slices.Concat([]byte("WEBPVP8X\x0a\x00\x00\x00\x20\x00\x00\x00\x3f\x00\x00\x1f\x00\x00ICCP"), little(len(profile)), profile, file[12:])
		return slices.Concat([]byte("RIFF"), little(len(body)), body)
	case gifFormat:
		blocks := []byte("!\xff\x0bICCRGBG1012")
		for part := range slices.Chunk(profile, 255) {
			blocks = append(append(blocks, byte(len(part))), part...)
		}
		return slices.Insert(file, len(file)-1, append(blocks, 0)...)
	case bmpFormat:
		copy(file[70:], "DEBM")
		copy(file[126:], append(little(len(file)-14), little(len(profile))...))
		return append(file, profile...)
	}
	const bytesType = 7
	return withTag(append(file, profile...), profileTag, bytesType, len(profile), len(file))
}

func jpegSegment(marker byte, body string) []byte {
	return bigEndian("\xff", marker, uint16(len(body)+2), body)
}

// byLittleCMS converts colours whose channels run from 0 to 255.
func byLittleCMS(t *testing.T, profile []byte, colors [][]float64) (converted [][3]float64) {
	t.Helper()
	if _, err := exec.LookPath("transicc"); err != nil {
		t.Skip("transicc is not installed")
	}
	path := filepath.Join(t.TempDir(), "a.icc")
	must(0, os.WriteFile(path, profile, 0o644))
	var input strings.Builder
	for _, channels := range colors {
		for _, level := range channels {
			if len(channels) == 4 {
				level /= 2.55 // inks are percentages
			}
			fmt.Fprintln(&input, level)
		}
	}
	command := exec.Command("transicc", "-n", "-i", path, "-o", "*sRGB")
	command.Stdin = strings.NewReader(input.String())
	output := bytes.NewReader(must(command.Output()))
	converted = make([][3]float64, len(colors))
	for i := range converted {
		must(fmt.Fscan(output, &converted[i][0], &converted[i][1], &converted[i][2]))
	}
	return converted
}

// furthestFromLittleCMS returns the largest difference, in levels, over a picture of seeded colours.
func furthestFromLittleCMS(t *testing.T, profile []byte, deep bool) (furthest float64) {
	t.Helper()
	const count = 3000
	random, bounds := rand.New(rand.NewPCG(1, 2)), image.Rect(0, 0, count, 1)
	channels := map[string]int{"GRAY": 1, "RGB ": 3, "CMYK": 4}[string(profile[16:20])]
	shallow, wide, grey := image.NewNRGBA(bounds), image.NewNRGBA64(bounds), image.NewGray(bounds)
	var colors [][]float64
	for x := range count {
		var v [4]uint16
		var levels []float64
		for i := range channels {
			v[i] = uint16(min(max(random.IntN(80000)-7000, 0), 65535)) // often at an end of the range
			if !deep {
				v[i] = v[i] >> 8 * 257
			}
			levels = append(levels, float64(v[i])/257)
		}
		colors = append(colors, levels)
		if channels < 4 {
			v[3] = 65535
		}
		wide.SetNRGBA64(x, 0, color.NRGBA64{v[0], v[1], v[2], v[3]})
		shallow.SetNRGBA(x, 0, highBytes(wide.NRGBA64At(x, 0)))
		grey.Pix[x] = uint8(v[0])
	}
	var file []byte
	switch {
	case channels == 1:
		file = encodePNG(grey)
	case channels == 4:
		file = withTag(encodeTIFF(shallow), modelTag, shortType, 1, cmykModel)
	case deep:
		file = encodePNG(wide)
	default:
		file = encodePNG(shallow)
	}
	p := must(open(tagged(file, profile)))
	if fault := UnusedProfile(p); fault != nil {
		t.Error(fault)
	}
	got := must(p.Pixels(count, 1))
	for x, want := range byLittleCMS(t, profile, colors) {
		c := color.NRGBAModel.Convert(got.At(x, 0)).(color.NRGBA)
		for i, level := range []uint8{c.R, c.G, c.B} {
			furthest = max(furthest, math.Abs(float64(level)-min(max(want[i], 0), 255)))
		}
	}
	return furthest
}

func TestProfilesAreWithinALevelOfLittleCMS(t *testing.T) {
	for name, profile := range map[string][]byte{
		"sRGB": sRGB, "Adobe RGB": adobeRGB, "Display P3": displayP3, "table": tableProfile(), "grey": greyGamma, "CMYK": pressProfile,
		"linear": linearRGB, "linear, 16 bits": linearRGB, "Adobe RGB, 16 bits": adobeRGB,
		"raised black": matrixProfile(bigEndian("curv", 0, 3, []uint16{1500, 14000, 65535}), sRGBInks),
	} {
		t.Run(name, func(t *testing.T) {
			furthest := furthestFromLittleCMS(t, profile, strings.HasSuffix(name, "16 bits"))
			if t.Logf("%.2f levels", furthest); furthest > 1 {
				t.Errorf("a colour is %.2f levels out", furthest)
			}
		})
	}
}

// taggable holds a sample of each format, whose last quarter is white unless its name has "alpha".
var taggable = []string{"progressive.jpg", "deep-interlaced.png", "palette-alpha.png", "lossy.webp", "still.gif", "lzw.tif", "deep-alpha.tif", "alpha.bmp"}

func TestEveryFormatCarriesAProfile(t *testing.T) {
	for _, name := range taggable {
		// As Little CMS gives the quarters, read as Adobe RGB.
		want := [4]color.NRGBA{{233, 35, 35, 255}, {0, 161, 47, 255}, {5, 46, 185, 255}, white}
		if strings.Contains(name, "alpha") {
			want[3] = color.NRGBA{255, 201, 0, 128}
		}
		file := tagged(sample(name), adobeRGB)
		p := must(open(file))
		checkQuarters(t, name, must(p.Pixels(13, 7)), want)
		if p.ID() == fmt.Sprintf("%x", sha256.Sum256(file)) || must(p.JPEG()) != nil || UnusedProfile(p) != nil {
			t.Errorf("%s keeps the ID of its stored colours, is copied whole, or has a fault", name)
		}
	}
}

func TestAGreyPictureWithTransparencyTakesAGreyProfile(t *testing.T) {
	file := encodePNG(&image.Gray{Pix: []uint8{128, 0}, Stride: 2, Rect: image.Rect(0, 0, 2, 1)})
	const clearBlack = "tRNS\x00\x00"
	file = slices.Insert(file, 33, bigEndian(2, clearBlack, crc32.ChecksumIEEE([]byte(clearBlack)))...)
	got := must(must(open(tagged(file, greyGamma))).Pixels(2, 1)).(*image.NRGBA).Pix
	if want := []uint8{146, 146, 146, 255, 0, 0, 0, 0}; !bytes.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestGreysAreTintedOnlyIfTheProfileTintsThem(t *testing.T) {
	file, warm := encodePNG(&image.Gray{Pix: []uint8{128}, Stride: 1, Rect: image.Rect(0, 0, 1, 1)}), sRGBInks
	warm[6], warm[7], warm[8] = 0.8*warm[6], 0.8*warm[7], 0.8*warm[8]
	if got := must(must(open(tagged(file, greyGamma))).Pixels(1, 1)).At(0, 0); got != (color.Gray{146}) {
		t.Errorf("plain grey gives %v", got)
	}
	if got := must(must(open(tagged(file, matrixProfile(sRGBCurve, warm)))).Pixels(1, 1)).At(0, 0); got != (color.RGBA{128, 128, 115, 255}) {
		t.Errorf("warm grey gives %v", got)
	}
}

func TestAProfileThatIsNotAppliedChangesNothing(t *testing.T) {
	changed := func(at int, with ...any) []byte {
		profile := slices.Clone(adobeRGB)
		copy(profile[at:], bigEndian(with...))
		return profile
	}
	const damaged = "has a damaged colour profile, and is read as sRGB"
	for kind, c := range map[string]struct {
		profile []byte
		message string
	}{
		"sRGB":         {sRGB, ""},
		"CMYK":         {pressProfile, "has a colour profile for another kind of picture, and is read as sRGB"},
		"cut short":    {adobeRGB[:240], damaged},
		"no profile":   {bytes.Repeat([]byte("junk"), 100), damaged},
		"many tags":    {changed(128, 0xfffffff0), damaged},
		"long tag":     {changed(140, 0xfffffff0), damaged},
		"tag in table": {changed(136, 4), damaged},
		"missing tag":  {changed(132, "none"), damaged},
		"long curve":   {matrixProfile(bigEndian("curv", 0, 0xfffffff0, 0), sRGBInks), damaged},
		"all black":    {matrixProfile(gamma(2.2), [9]float64{}), damaged},
	} {
		for _, name := range taggable {
			file := tagged(sample(name), c.profile)
			p, plain := must(open(file)), must(open(sample(name)))
			message := ""
			if fault := UnusedProfile(p); fault != nil && fault.Damaged == (c.message == damaged) {
				message = fault.Message
			}
			if message != c.message {
				t.Errorf("%s in %s: got %v, want %q", kind, name, UnusedProfile(p), c.message)
			}
			same := bytes.Equal(encodePNG(must(p.Pixels(13, 7))), encodePNG(must(plain.Pixels(13, 7))))
			if !same || p.ID() != fmt.Sprintf("%x", sha256.Sum256(file)) || !bytes.Equal(must(p.JPEG()), must(plain.JPEG())) {
				t.Errorf("%s in %s changes the pixels, the ID or the JPEG", kind, name)
			}
		}
	}
}

func TestCMYKWithADamagedProfileIsOrdinaryCMYK(t *testing.T) {
	p := must(open(tagged(sample("cmyk.jpg"), pressProfile[:4000])))
	checkQuarters(t, "CMYK", must(p.Pixels(13, 7)), inked)
	if fault := UnusedProfile(p); fault == nil || !strings.HasSuffix(fault.Message, "ordinary CMYK") {
		t.Errorf("got %v", fault)
	}
}

func FuzzProfile(f *testing.F) {
	for _, profile := range [][]byte{adobeRGB, displayP3, greyGamma, tableProfile(), pressProfile} {
		f.Add(profile)
	}
	full := image.NewCMYK(image.Rect(0, 0, 16, 16))
	for i := range full.Pix {
		full.Pix[i] = uint8(i * i / 7)
	}
	f.Fuzz(func(t *testing.T, profile []byte) {
		c := readProfile(profile)
		if c != nil && c.space == icc.ColorSpaceCMYK && c.isSRGB {
			t.Error("inks pass for sRGB")
		}
		c.reduce(full, full.Rect.Size(), false)
	})
}

// BenchmarkConvertingACard converts noise, in which hardly a colour comes twice.
func BenchmarkConvertingACard(b *testing.B) {
	noise := image.NewCMYK(image.Rect(0, 0, 750, 1050))
	must(rand.NewChaCha8([32]byte{}).Read(noise.Pix))
	for name, c := range map[string]*conversion{"none": nil, "matrix": readProfile(displayP3), "CMYK": readProfile(pressProfile)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				c.reduce(noise, noise.Rect.Size(), false)
			}
		})
	}
}

func BenchmarkReadingAProfile(b *testing.B) {
	for b.Loop() {
		readProfile(sRGB)
	}
}
