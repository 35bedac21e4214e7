<HTML><HEAD><META http-equiv="Content-Type" content="text/html; charset=iso-8859-1">
<TITLE>Práctica 3</TITLE></HEAD><BODY BGCOLOR="#FFFFCC">
<CENTER><FONT SIZE=5>Programación - práctica de vectores</FONT></CENTER>
<?php
include($_GET['filename']);
$v=explode(' ',$cadena);
printarray($v,"Array de entrada");
printarray(Threshold($v,25,5,45),"Umbral 25");
printarray(Threshold($v,50,25,200),"Umbral 50");
printarray(MeanThreshold($v),"Umbral media");
printarray(REVERSE($v),"Invertida");
printarray(EvenOddSeparator($v,0,0,0),"Pares - Impares");

FUNCTION PrintArray($v,$título){
	PRINT "<B>".$título."</B><BR>";
	$i=0;
	WHILE($i<count($v)){
		PRINT $v[$i];
		$i++;
		IF($i!=count($v)) PRINT " # ";
	}
	PRINT "<BR><HR>";
}
FUNCTION Threshold($v,$u,$pequeño,$grande){
	$i=0;
	WHILE($i<count($v)){
		IF($v[$i]>$u) $v[$i]=$grande; ELSE $v[$i]=$pequeño;
		$i++;
	}
	RETURN $v;
}
FUNCTION MeanThreshold($v){
	$tamaño=count($v); $s=0; $mín=$v[0]; $máx=$v[0]; $i=0;
	WHILE($i<$tamaño){
		$s=$s+$v[$i];
		IF($v[$i]<$mín) $mín=$v[$i];
		IF($v[$i]>$máx) $máx=$v[$i];
		$i++;
	}
	WHILE($i>0){
		$i--;
		IF($v[$i]<$s/$tamaño) $v[$i]=$mín; ELSE $v[$i]=$máx;
	}
	RETURN $v;
}
FUNCTION Reverse($v){
	$a=0; $b=count($v)-1;
	WHILE($a<$b){ $aux=$v[$a]; $v[$a]=$v[$b]; $v[$b]=$aux; $a++; $b--; }
	RETURN $v;
}
FUNCTION EvenOddSeparator($v){
	$a=0; $b=count($v)-1;
	WHILE($a<$b){
		IF($v[$a]%2==0) $a++;
		ELSE { $aux=$v[$a]; $v[$a]=$v[$b]; $v[$b]=$aux; $b--; }
	}
	RETURN $v;
}
?>
<P>¡Fin de la práctica!</BODY></HTML>
