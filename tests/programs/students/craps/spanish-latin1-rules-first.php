<HTML><HEAD><META charset="iso-8859-1"><TITLE>Dados</TITLE></HEAD>
<BODY>
<H1>El juego del craps</H1>
<UL>
<LI>Si sacas 7 u 11 en la primera tirada, ganas.
<LI>Si sacas 2, 3 ó 12, pierdes.
<LI>Con otro número sigues tirando: ganas si lo repites y pierdes si sale un 7.
</UL>
<?php
$p=FirstShot();
switch($p){
	case 7: case 11:
		echo "<BR>¡Enhorabuena! Has ganado con un $p a la primera.";
		break;
	case 2: case 3: case 12:
		echo "<BR>¡Qué lástima! Has perdido con un $p a la primera.";
		break;
	default:
		echo "<BR>Tu punto es el $p.<BR><B>Serie de tiradas</B><BR>";
		$t=LongPlay($p);
		WriteLongPlay($t);
		if(Win($t,$p)==TRUE) echo "¡Enhorabuena! Has ganado: salió otra vez el $p.";
		else echo "¡Qué lástima! Has perdido: salió un 7.";
}
function PutDices($a,$b){ echo "<IMG SRC=sep.png><IMG SRC=$a.png WIDTH=50><IMG SRC=$b.png WIDTH=50><IMG SRC=sep.png><BR>"; }
function FirstShot(){
	echo "<B>Primera tirada</B><BR>";
	PutDices($a=mt_rand(1,6),$b=mt_rand(1,6));
	return $a+$b;
}
function LongPlay($p){
	$i=0; $s=0;
	while($s<>7 and $s<>$p){
		$t[$i]=mt_rand(1,6); $t[$i+1]=mt_rand(1,6);
		$s=$t[$i]+$t[$i+1];
		$i=$i+2;
	}
	return $t;
}
function Win($t,$p){
	if($t[count($t)-1]+$t[count($t)-2]==7) return FALSE;
	return TRUE;
}
function WriteLongPlay($t){
	for($n=0;$n<count($t)/2;$n++) PutDices($t[2*$n],$t[2*$n+1]);
}
?>
</BODY></HTML>
