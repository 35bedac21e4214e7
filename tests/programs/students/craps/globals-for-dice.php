<?php
function tirar(){
global $d1,$d2;
$d1=rand(1,6);
$d2=rand(1,6);
$GLOBALS['veces']=$GLOBALS['veces']+1;
}
function putDices($a,$b){
echo "<img src='sep.png'>";
echo "<img src='".$a.".png'>";
    echo "<img src='".$b.".png'>";
echo "<img src='sep.png'>";
}
function firstShot(){ global $d1,$d2;
echo "<h1>Primera tirada</h1>";
tirar();putDices($d1,$d2);
return($d1+$d2);}
function longPlay($punto){ global $d1,$d2;
$fin=false;$k=0;
while($fin==false){
tirar();
$tabla[$k]=$d1;$k++;
$tabla[$k]=$d2;$k++;
if($d1+$d2==$punto){$fin=true;}
if($d1+$d2==7){$fin=true;}
}
return $tabla;}
function win($tabla,$punto){
$gano=false;
for($k=0;$k<sizeof($tabla);$k=$k+2){ if($tabla[$k]+$tabla[$k+1]==$punto){$gano=true;} }
return $gano;}
function writeLongPlay($tabla){
echo "<h1>Serie de tiradas</h1>";
foreach($tabla as $k=>$dado){ if($k%2==1){putDices($antes,$dado);} $antes=$dado; }
}
$x=firstShot();
if($x==7){echo "<br>GANASTE, sacaste 7";}
else if($x==11){echo "<br>GANASTE, sacaste 11";}
else if($x==2){echo "<br>PERDISTE, sacaste 2";}
else if($x==3){echo "<br>PERDISTE, sacaste 3";}
else if($x==12){echo "<br>PERDISTE, sacaste 12";}
else{$y=longPlay($x);writeLongPlay($y);
if(win($y,$x)){echo "<br>GANASTE, volviste a sacar $x";}else{echo "<br>PERDISTE, sacaste 7";}}
?>
