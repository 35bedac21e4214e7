<?php
function printArray($lista, $titulo) { ?>
  <section class="card p-3">
    <h4><?= $titulo ?></h4>
    <code><?php foreach ($lista as $k => $n): ?><?php if ($k): ?>&nbsp;#&nbsp;<?php endif ?><span><?= $n ?></span><?php endforeach ?></code>
  </section>
<?php }

function threshold($lista, $umbral, $bajo, $alto) {
  foreach ($lista as &$n):
    $n = $n <= $umbral ? $bajo : $alto;
  endforeach;
  unset($n);
  return $lista;
}

function meanThreshold($lista) {
  $min = $max = null;
  $total = 0;
  foreach ($lista as $n):
    if ($min === null or $n < $min): $min = $n; endif;
    if ($max === null or $n > $max): $max = $n; endif;
    $total += $n;
  endforeach;
  return threshold($lista, $total / count($lista), $min, $max);
}

function reverse($lista) {
  $r = [];
  for ($k = count($lista); $k--;): $r[] = $lista[$k]; endfor;
  return $r;
}

function evenOddSeparator($lista) {
  $pares = $impares = [];
  foreach ($lista as $n):
    if ($n % 2): $impares[] = $n; else: $pares[] = $n; endif;
  endforeach;
  foreach ($impares as $n): $pares[] = $n; endforeach;
  return $pares;
}

$fichero = $_GET['filename'] ?? 'data10';
include $fichero;
$datos = explode(' ', $cadena);
?>
<!doctype html>
<meta charset="utf-8">
<h1>PEC 3, ejercicio 1</h1>
<nav><?php for ($f = 10; $f <= 15; $f++): ?><a href="?filename=data<?= $f ?>">data<?= $f ?></a> <?php endfor ?></nav>
<p>Recuerda: con el umbral 25, los valores hasta 25 pasan a ser 5 y los demás 45.</p>
<?php
printArray($datos, 'Array de entrada');
printArray(threshold($datos, 25, 5, 45), 'Umbral 25');
printArray(threshold($datos, 50, 25, 200), 'Umbral 50');
printArray(meanThreshold($datos), 'Umbral media');
printArray(reverse($datos), 'Invertida');
printArray(evenOddSeparator($datos), 'Pares - Impares');
?>
<footer>Se han procesado <?= count($datos) ?> valores.</footer>
