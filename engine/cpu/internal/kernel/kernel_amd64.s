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

#define ADD(n, sum) \
	VPMADDWD (32*n)(AX), Y6, Y7; \
	VPADDD   Y7, sum, sum

#define STORE(n, low, high) \
	VPADDD    (64*n)(R14), low, low;         \
	VPADDD    (64*n+32)(R14), high, high;    \
	VPSRAD    $const_WeightBits, low, low;   \
	VPSRAD    $const_WeightBits, high, high; \
	VPACKSSDW high, low, low;                \
	VPERMQ    $0xd8, low, low;               \
	VPAND     (32*n)(AX), Y11, high;         \
	VPADDSW   high, low, low;                \
	VPMAXSW   Y12, low, low;                 \
	VMOVDQU   low, (32*n)(AX)

// func convolveAVX2(c *Convolution)
TEXT ·convolveAVX2(SB), NOSPLIT, $0-8
	MOVQ c+0(FP), DI
	MOVQ Convolution_Active(DI), R8
	MOVQ Convolution_Starts(DI), R9
	MOVQ Convolution_Bias(DI), R14
	MOVQ (Convolution_Bias+8)(DI), R13
	SHLQ $2, R13                       // the bytes of a pair's weights

	// Every pair is written, and only one that is not zero is kept: a branch would be a guess.
	MOVQ Convolution_In(DI), SI
	MOVQ (Convolution_In+8)(DI), R10
	LEAQ (SI)(R10*2), R10
	MOVQ R9, R11
	XORL BX, BX                      // the count
	XORL DX, DX                      // the place
	MOVL BX, (R11)

listCell:
	MOVQ Convolution_Pairs(DI), CX

listPair:
	MOVL (SI), AX
	MOVL AX, Pair_Inputs(R8)(BX*8)
	MOVL DX, Pair_Place(R8)(BX*8)
	NEGL AX
	ADCL $0, BX
	ADDQ $4, SI
	ADDL R13, DX
	DECQ CX
	JNZ  listPair
	ADDQ $4, R11
	MOVL BX, (R11)
	CMPQ SI, R10
	JCS  listCell

	VPBROADCASTW Convolution_Keep(DI), Y11
	VPXOR        Y12, Y12, Y12
	XORQ         R12, R12

cell:
	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	VPXOR Y4, Y4, Y4
	VPXOR Y5, Y5, Y5
	MOVQ  Convolution_Cells(DI), AX
	MOVL  (AX)(R12*4), R11          // the row's first cell
	XORQ  R10, R10

row:
	MOVQ    R10, SI
	IMULQ   Convolution_Side(DI), SI
	SUBQ    R11, SI
	IMULQ   Convolution_Pairs(DI), SI
	IMULQ   R13, SI
	ADDQ    Convolution_Weights(DI), SI
	MOVL    (R9)(R11*4), BX
	MOVQ    Convolution_Side(DI), CX
	ADDQ    R11, CX
	MOVL    (R9)(CX*4), CX
	CMPQ    BX, CX
	JEQ     rowDone
	PCALIGN $32

pair:
	MOVL         Pair_Place(R8)(BX*8), AX
	ADDQ         SI, AX
	VPBROADCASTD Pair_Inputs(R8)(BX*8), Y6
	ADD(0, Y0)
	ADD(1, Y1)
	ADD(2, Y2)
	ADD(3, Y3)
	CMPQ         R13, $(4*const_Narrow)
	JEQ          pairDone
	ADD(4, Y4)
	ADD(5, Y5)

pairDone:
	INCQ BX
	CMPQ BX, CX
	JLT  pair

rowDone:
	ADDQ Convolution_Stride(DI), R11
	INCQ R10
	CMPQ R10, Convolution_Side(DI)
	JLT  row

	MOVQ  Convolution_Cells(DI), AX
	MOVL  (AX)(R12*4), AX
	IMULQ R13, AX
	SHRQ  $1, AX
	ADDQ  Convolution_Out(DI), AX
	STORE(0, Y0, Y1)
	STORE(1, Y2, Y3)
	CMPQ  R13, $(4*const_Narrow)
	JEQ   cellDone
	STORE(2, Y4, Y5)

cellDone:
	INCQ R12
	CMPQ R12, (Convolution_Cells+8)(DI)
	JLT  cell
	VZEROUPPER
	RET
