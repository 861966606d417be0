#include "go_asm.h"
#include "textflag.h"

// func detectAVX2() bool
TEXT ·detectAVX2(SB), NOSPLIT, $0-1
	MOVB $0, ret+0(FP)
	MOVL $1, AX
	CPUID
	BTL  $27, CX // the system saves vector registers
	JCC  done
	XORL CX, CX
	XGETBV
	ANDL $6, AX  // and the wide ones among them
	CMPL AX, $6
	JNE  done
	MOVL $7, AX
	XORL CX, CX
	CPUID
	BTL  $5, BX
	SETCS ret+0(FP)

done:
	RET

// The steps of ROW, for the n-th vector of sums.
#define LOAD(n, sum) VMOVDQU (32*n)(DX), sum
#define STORE(n, sum) VMOVDQU sum, (32*n)(DX)
#define ADD(n, sum) \
	VPMULHRSW (32*n)(AX), Y9, Y10; \
	VPADDW    Y10, sum, sum

#define TWO(STEP) STEP(0, Y0); STEP(1, Y1)
#define SIX(STEP) TWO(STEP); STEP(2, Y2); STEP(3, Y3); STEP(4, Y4); STEP(5, Y5)
#define NINE(STEP) SIX(STEP); STEP(6, Y6); STEP(7, Y7); STEP(8, Y8)

// ROW adds the products of each input whose bit is set in CX to the sums at DX.
#define ROW(EACH, loop) \
	EACH(LOAD);                    \
loop:                              \
	TZCNTQ       CX, AX;           \
	VPBROADCASTW (SI)(AX*2), Y9;   \
	IMULQ        R13, AX;          \
	ADDQ         BX, AX;           \
	EACH(ADD);                     \
	LEAQ         -1(CX), AX;       \
	ANDQ         AX, CX;           \
	JNZ          loop;             \
	EACH(STORE)

// func scatterAVX2(c *Convolution)
//
// R10 and R11 are the input's column and row, and SI its address. R12 is the
// bytes of a point's sums, R13 of the sums that it reaches in a row, and R14 of a whole row.
TEXT ·scatterAVX2(SB), NOSPLIT, $0-8
	MOVQ  c+0(FP), DI
	MOVQ  Convolution_In(DI), SI
	MOVQ  (Convolution_Bias+8)(DI), R12
	ADDQ  R12, R12
	MOVQ  Convolution_Side(DI), R13
	IMULQ R12, R13
	MOVQ  Convolution_Width(DI), R14
	DECQ  R14
	IMULQ R12, R14
	ADDQ  R13, R14
	VPXOR X11, X11, X11
	XORQ  R11, R11

boardRow:
	XORQ R10, R10

point:
	// R8 gets a bit for each input that is not zero, 16 at a time from the last.
	XORQ R8, R8
	MOVQ Convolution_Inputs(DI), CX

mark:
	VMOVDQU   -32(SI)(CX*2), X9
	VPACKSSWB -16(SI)(CX*2), X9, X9
	VPCMPGTB  X11, X9, X9
	VPMOVMSKB X9, AX
	SHLQ      $16, R8
	ORQ       AX, R8
	SUBQ      $16, CX
	JNZ       mark
	TESTQ     R8, R8
	JZ        pointDone

	// R9 is the row of the window, and BX the address of its weights.
	XORQ R9, R9
	MOVQ Convolution_Weights(DI), BX

windowRow:
	MOVQ  Convolution_Side(DI), AX
	SHRQ  $1, AX
	LEAQ  (R11)(R9*1), DX
	SUBQ  AX, DX
	CMPQ  DX, Convolution_Height(DI)
	JCC   rowDone                    // unsigned, so a row above the board is skipped too
	IMULQ R14, DX
	MOVQ  R10, AX
	IMULQ R12, AX
	ADDQ  AX, DX
	ADDQ  Convolution_Sums(DI), DX
	MOVQ  R8, CX
	CMPQ  R13, $(2*3*const_Narrow)
	JEQ   narrow
	JGT   wide
	ROW(TWO, singleLoop)
	JMP   rowDone

narrow:
	ROW(SIX, narrowLoop)
	JMP rowDone

wide:
	ROW(NINE, wideLoop)

rowDone:
	MOVQ  Convolution_Inputs(DI), AX
	IMULQ R13, AX
	ADDQ  AX, BX
	INCQ  R9
	CMPQ  R9, Convolution_Side(DI)
	JLT   windowRow

pointDone:
	MOVQ Convolution_Inputs(DI), AX
	LEAQ (SI)(AX*2), SI
	INCQ R10
	CMPQ R10, Convolution_Width(DI)
	JLT  point
	INCQ R11
	CMPQ R11, Convolution_Height(DI)
	JLT  boardRow
	VZEROUPPER
	RET

// func finishAVX2(c *Convolution)
//
// SI walks the sums and DX the outputs. R12 is the bytes of a point, and R13 of the extra points at each end of a row.
TEXT ·finishAVX2(SB), NOSPLIT, $0-8
	MOVQ         c+0(FP), DI
	MOVQ         Convolution_Sums(DI), SI
	MOVQ         Convolution_Out(DI), DX
	MOVQ         Convolution_Bias(DI), BX
	MOVQ         (Convolution_Bias+8)(DI), R12
	ADDQ         R12, R12
	MOVQ         Convolution_Side(DI), R13
	SHRQ         $1, R13
	IMULQ        R12, R13
	VPBROADCASTW Convolution_Double(DI), Y2
	VPBROADCASTW Convolution_Keep(DI), Y3
	VPBROADCASTW Convolution_Floor(DI), Y4
	MOVQ         Convolution_Height(DI), R11

boardRow:
	ADDQ R13, SI
	MOVQ Convolution_Width(DI), R10

point:
	XORQ CX, CX

channels:
	VMOVDQU (SI)(CX*1), Y0
	VPAND   Y0, Y2, Y1
	VPADDSW Y1, Y0, Y0
	VPADDSW (BX)(CX*1), Y0, Y0
	VPAND   (DX)(CX*1), Y3, Y1
	VPADDSW Y1, Y0, Y0
	VPMAXSW Y4, Y0, Y0
	VMOVDQU Y0, (DX)(CX*1)
	ADDQ    $32, CX
	CMPQ    CX, R12
	JLT     channels
	ADDQ    R12, SI
	ADDQ    R12, DX
	DECQ    R10
	JNZ     point
	ADDQ    R13, SI
	DECQ    R11
	JNZ     boardRow
	VZEROUPPER
	RET
