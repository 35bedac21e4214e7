// A right answer to the rat plague that reads its data from the server whose address it is given.
import { MongoClient } from "mongodb";

const client = new MongoClient(process.argv[2]);
const rates = client.db("fabrica").collection("rates");
const ways = { "^": [0, -1], v: [0, 1], "<": [-1, 0], ">": [1, 0] };
let [caught, eaten] = [0, 0];
for (const { posicio, previsioMoviments } of await rates.find({ objecte: "rata" }).toArray()) {
  let { x, y } = posicio;
  for (const move of previsioMoviments) {
    [x, y] = [x + ways[move][0], y + ways[move][1]];
    if (await rates.findOne({ objecte: "gat", posicio: { x, y } })) {
      caught++;
      break;
    }
    eaten += (await rates.deleteMany({ objecte: "formatge", posicio: { x, y } })).deletedCount;
  }
}
await client.close();
console.log(`${eaten} cheeses were eaten, and ${caught} rats were caught.`);
