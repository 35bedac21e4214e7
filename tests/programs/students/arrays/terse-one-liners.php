<?php include $_GET['filename']; $d=explode(' ',$cadena);
function printArray($a,$t){$s='';echo"<p>$t<br>";foreach($a as$v){echo$s,$v;$s=' # ';}echo'</p>';}
function threshold($a,$t,$l,$h){$r=[];foreach($a as$v)$r[]=[$l,$h][(int)($v>$t)];return$r;}
function meanThreshold($a){$l=$h=$a[$s=0];foreach($a as$v){$s+=$v;$v<$l&&$l=$v;$v>$h&&$h=$v;}return threshold($a,$s/count($a),$l,$h);}
function reverse($a){for($r=[],$i=count($a);$i;)$r[]=$a[--$i];return$r;}
function evenOddSeparator($a){$e=$o=[];foreach($a as$v)$v%2?$o[]=$v:$e[]=$v;return[...$e,...$o];}
printArray($d,'Input');printArray(threshold($d,25,5,45),'Threshold 25');printArray(threshold($d,50,25,200),'Threshold 50');
printArray(meanThreshold($d),'Mean threshold');printArray(reverse($d),'Reversed');printArray(evenOddSeparator($d),'Evens - Odds');
