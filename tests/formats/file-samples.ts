export const bytesOf = (text) => new TextEncoder().encode(text);

/** A 4×3 field with mines in two corners. */
export const RAWVF_HEAD = `RawVF_Version: Rev5
Player: Name
Width: 4
Height: 3
Mines: 2
Marks: Off
Board:
*000
0000
000*
Events:
`;

export const RAWVF = `${RAWVF_HEAD}-0.05 lc 4 1 (56 8)
0.00 lr 4 1 (56 8)
0.40 mv 1 1 (9 9)
0.50 rc 1 1 (8 8)
0.60 rr 1 1 (8 8)
1.10 lc 1 3 (8 40)
1.25 lr 1 3 (8 40)
`;

export const POSITION = '5x3x3\nHHHHH\nH212H\nH101F\n';
export const MBF = Uint8Array.of(4, 3, 0, 2, 0, 0, 3, 2);
export const MBF_HEX = '04 03 00 02\n00 00\n03 02\n';
