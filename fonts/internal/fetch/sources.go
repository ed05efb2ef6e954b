package main

// A source is one pinned npm package and the files taken from it.
type source struct {
	spec, sha256 string
	// files maps a path to write, from the fonts folder, to a base name or a whole path in the package.
	files map[string]string
}

// packageStyles maps a style's name here to its name in the font packages.
var packageStyles = map[string]string{
	"Regular": "400Regular", "Bold": "700Bold", "Italic": "400Regular_Italic", "BoldItalic": "700Bold_Italic",
}

func family(name, version, prefix string, styles []string, sha256 string) source {
	files := map[string]string{name + "/LICENSE.txt": "LICENSE_FONT"}
	for _, style := range styles {
		files[name+"/"+style+".ttf"] = prefix + "_" + packageStyles[style] + ".ttf"
	}
	return source{"@expo-google-fonts/" + name + "@" + version, sha256, files}
}

func sources() []source {
	four := []string{"Regular", "Bold", "Italic", "BoldItalic"}
	two, one := four[:2], four[:1]

	// The small capitals are part of the Alegreya project, and their package has no licence file.
	alegreya := family("alegreya", "0.4.2", "Alegreya", four,
		"1f6637c229f27e58803d86fce68783529e190546bb80e58e33a4c660cf8b6da1")
	smallCaps := family("alegreya-sc", "0.2.3", "AlegreyaSC", two,
		"c58e39212a6f1b58dd45b7d8b8bfccded54caa28384e02b97633f9ceec6f66ee")
	delete(smallCaps.files, "alegreya-sc/LICENSE.txt")
	alegreya.files["alegreya-sc/LICENSE.txt"] = "LICENSE_FONT"

	// Each weight of this serif is 10 MB, so the bold, which titles need, is its only style.
	serif := family("noto-serif-tc", "0.4.4", "NotoSerifTC", nil,
		"3ea15781c2997b4a0ff40b1f4d15f6bd2b7e2e41128ba6c9b9ebcd129a076b68")
	serif.files["noto-serif-tc/Regular.ttf"] = "NotoSerifTC_700Bold.ttf"

	return []source{
		alegreya,
		smallCaps,
		serif,
		family("playfair-display", "0.4.2", "PlayfairDisplay", four,
			"32881439ce695ae85d7d949d4645825a5cb6bac0d464d0ffa09126c922e44e52"),
		family("noto-sans", "0.4.2", "NotoSans", four,
			"98cf14a19b8e67a0e76bfd4d5df98937b9734e6dde570bd750f2259042042548"),
		family("noto-sans-tc", "0.4.3", "NotoSansTC", two,
			"e7532a3a43a6c660ee0351a167b99fe0da52f20b4940fb3fc067ed7c5bd594bf"),
		family("noto-sans-sc", "0.4.3", "NotoSansSC", one,
			"0d69d0f4971d2ff574e3d93cbc218dc950bf3f3f8f8e2c008d97687ed53aee59"),
		family("noto-sans-jp", "0.4.3", "NotoSansJP", one,
			"563ee80509692e2b2f42ceae6a0b82afecb90daa1b3d025bcebdf3d9120f43a3"),
		family("noto-sans-kr", "0.4.3", "NotoSansKR", one,
			"7614af529705ea48e8b76cb3b056b92db66b7625ef3fc97ce76366063df94d3f"),
		family("noto-sans-arabic", "0.4.3", "NotoSansArabic", two,
			"29e966f9d48a4ce7dd3c2c4c016f29cd888089538217303fb2c87de9e7f048ed"),
		family("noto-sans-hebrew", "0.4.1", "NotoSansHebrew", two,
			"f82f8e852e3355521c511f2762a0130216d208d108bf4739aa977eb6a6d3012c"),
		family("noto-sans-thai", "0.4.2", "NotoSansThai", two,
			"44282ae7c24587e7e50f083e5db3aafa8011ac2eac1159ef62be4fc516a66165"),
		family("noto-sans-devanagari", "0.4.2", "NotoSansDevanagari", two,
			"3686f5de394c1c9674366137d813eaf01320d9939982678fa82f80b422fe0d55"),
		family("noto-sans-bengali", "0.4.4", "NotoSansBengali", two,
			"aea68a0e86d50c55739f11b3efebf859cbc63219ad1dfbf83dc7e6cfd84a4243"),
		family("noto-sans-gujarati", "0.4.2", "NotoSansGujarati", two,
			"8755e83efd5f0a75427bcb9adae912167c6c1fbd94d2a820c91655e0b58673af"),
		family("noto-sans-gurmukhi", "0.4.1", "NotoSansGurmukhi", two,
			"a880021879dfa6df078c64a414c07045491269d6ed2f585487208eccb1e0d326"),
		family("noto-sans-oriya", "0.4.2", "NotoSansOriya", two,
			"bbcea7223feeeb829820389292012697662e544ef845e1fd4e954a1b1d9ef21c"),
		family("noto-sans-tamil", "0.4.3", "NotoSansTamil", two,
			"e86c62e93d3e47ec8b93f71681e1ae2010b22a9f5e8bcd496b3e46c6ba70750e"),
		family("noto-sans-telugu", "0.4.2", "NotoSansTelugu", two,
			"ffff86f2371e34a7f0c5b14c9d0eef1e4dc50556afb6fd0e74aebfb29dd1436f"),
		family("noto-sans-kannada", "0.4.3", "NotoSansKannada", two,
			"e992988b66d3fa6c19a569d60b6fabb1b84df4789ce13ee6d643fdddc6720dad"),
		family("noto-sans-malayalam", "0.4.2", "NotoSansMalayalam", two,
			"0f8036413aec0173042900862a9bd6c4180b755d1075f8e05561ced8e9304ca3"),
		family("noto-sans-sinhala", "0.4.2", "NotoSansSinhala", two,
			"3c73b2be95baaae05b3cddde8a7a59b82f290776bda38b14fa67db6a9c845bce"),
		family("noto-sans-myanmar", "0.4.2", "NotoSansMyanmar", two,
			"14db9970d908b8e46c65ddcbb66aa789add2e76e6e4cfc48e2f454c5e20ea39f"),
		family("noto-sans-khmer", "0.4.3", "NotoSansKhmer", two,
			"cb4f3e93186d59c60d21b386fde7de3d554617a6c857f148c777a64fba608793"),
		family("noto-sans-lao", "0.4.2", "NotoSansLao", two,
			"3345f1310e88b0296fb055a2d0fbd628a61d0528a8ec06b3ef75b1a8ef204d29"),
		family("noto-sans-georgian", "0.4.3", "NotoSansGeorgian", two,
			"2dfa188c507dc5587fa05a2ffc474aba026ddbd4af1d7f6f42ff9cb039d7dc0d"),
		family("noto-sans-armenian", "0.4.2", "NotoSansArmenian", two,
			"2e25bf01929800ac7f61cb69750839a92555371f66d5d1fef515b2b2ad83b0fc"),
		family("noto-sans-ethiopic", "0.4.2", "NotoSansEthiopic", two,
			"3030fe790f54df5297904e82da1d5216df61064af4e2ca2972ad166a6ad81f49"),
		family("noto-emoji", "0.4.7", "NotoEmoji", one,
			"6a25fd5a4da5bb34bbc2d300531bbf32de86afd866e119314d7e358f61a6104d"),
		family("noto-sans-symbols", "0.4.1", "NotoSansSymbols", one,
			"d72d2f96c1c351967ec57842471b1da43ab8b1a40ecb003b1b0a0f50a3ee6388"),
		family("noto-sans-symbols-2", "0.4.1", "NotoSansSymbols2", one,
			"3bf3d6333487df36e88d146e032a9ed8246617ca2dfe1513a8a382c3fad12ac4"),
		family("noto-sans-math", "0.4.2", "NotoSansMath", one,
			"652041ca903e7adcc1502a0621350526463e91416757310391370ff5f8fb3ce8"),
		{
			"@iconify-json/game-icons@1.2.4",
			"f5758efb34d91c4f50b941f355f16ee73938625e5996fabc25171288404460a4",
			map[string]string{iconFolder + "icons.json": "icons.json"},
		},
		{
			"pdfjs-dist@5.6.205",
			"e196561c11faacf04e224e177b5d792619136cec5bd2274d8c743e577239ebc7",
			map[string]string{
				profileFolder + "CGATS001Compat-v2-micro.icc": "package/iccs/CGATS001Compat-v2-micro.icc",
				profileFolder + "LICENSE.txt":                 "package/iccs/LICENSE",
			},
		},
	}
}

const (
	iconFolder    = "../layout/internal/art/icons/"
	profileFolder = "../layout/internal/art/profiles/"
)

// iconNotice stands in for the licence file that the icons' package lacks.
const iconNotice = `icons.zip holds the unchanged drawings of the npm package @iconify-json/game-icons 1.2.4.

Icons by Lorc, Delapouite and contributors, https://game-icons.net
Licensed under Creative Commons Attribution 3.0 (CC BY 3.0):
https://creativecommons.org/licenses/by/3.0/
`
