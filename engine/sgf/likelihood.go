package sgf

import "strings"

// commonHangul holds the syllables that make up most Korean names and comments.
// Chinese that is read as Korean gives syllables at random, and few of these.
const commonHangul = "가각간갈감강같개거건것게겠격결경계고곤곳공과관광교구국권귀규균그근금급기길김끝나난날남내너네년노논누는늘능니님" +
	"다단달담당대더덕데도돌동되된두둑둔드든들등디때또라락란람랑래러런렇레려력련렬령로록론료룡루류르른를름리린림마막만많말맞매머먼면명모목몽무묵문물미민및" +
	"바박반받발방배백버번범법변별병보복본봉부북분불비빈사산살삼상새생서석선설섭성세소속손솔송수숙순술스습승시식신실심싸" +
	"아악안않알암았애야약양어언엄없었에엔여역연열엽였영예오옥온올와완왕외요용우욱운울웅원월웠위유육윤율으은을음응의이익인일임입있" +
	"자작잘잡장재저적전절점접정제조종좋좌주죽준중증지직진질집차착찬창채처천철첫청체초총최추춘출충치친침코큰키타탁태택터통투트특" +
	"파판패편평포표프필하학한할함합항해했행허헌혁현형혜호홍화확환활황회효후훈흑흥희히"

// Likeliest returns which of several decodings of the same bytes looks most
// like writing. Of equals it takes the first.
func Likeliest(decodings []string) int {
	best, most := 0, 0
	for i, text := range decodings {
		if points := likelihood(text); i == 0 || points > most {
			best, most = i, points
		}
	}
	return best
}

// likelihood gives about two points for each byte that fits the script that it was read as.
func likelihood(text string) (points int) {
	letterAt := func(i int) bool { return i >= 0 && i < len(text) && isLetter(text[i]) }
	for i, r := range text {
		switch {
		case r < 0x80:
		case r >= 'À' && r <= 'ÿ':
			points--
			if letterAt(i-1) || letterAt(i+2) {
				points += 3
			}
		case r >= 0x3040 && r < 0x3100: // kana
			points += 4
		case r >= 0x4e00 && r < 0xa000: // Han: inside a Latin word it is more likely a misread accent
			if !letterAt(i-1) && !letterAt(i+3) {
				points += 2
			}
		case r >= 0xac00 && r < 0xd7a4:
			points--
			if strings.Contains(commonHangul, text[i:i+3]) {
				points += 5
			}
		case r >= 0x3000 && r < 0x3040, r >= 0xff00 && r < 0xff60, r >= 0x2010 && r < 0x2027: // punctuation
		case r == 0xfffd, r < 0xa0, r >= 0xe000 && r < 0xf900: // not a character at all
			points -= 6
		default:
			points--
		}
	}
	return points
}
