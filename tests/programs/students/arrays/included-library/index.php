<?php
require_once __DIR__ . '/inc/funcions.php';
if (!isset($_GET['filename']) || !file_exists($_GET['filename'])) {
    die("Cal indicar un fitxer, per exemple ?filename=data15");
}
require $_GET['filename'];
$a = explode(' ', trim($cadena));
include 'inc/capcalera.html';
$llistats = [
    'Array entrada' => $a,
    'Llindar 25' => threshold($a, 25, 5, 45),
    'Llindar 50' => threshold($a, 50, 25, 200),
    'Llindar mitjana' => meanThreshold($a),
    'Invertida' => reverse($a),
    'Parells - Senars' => evenOddSeparator($a),
];
foreach ($llistats as $titol => $valors) {
    printArray($valors, $titol);
}
echo '</main></body></html>';
