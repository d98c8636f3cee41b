// Russell and Norvig's map of Romania: drive from Arad to Bucharest. A state is a town's name,
// a move is named for the town that it leads to, and it costs the road's kilometres.
const ROADS = [
    ["Arad", "Sibiu", 140], ["Arad", "Timisoara", 118], ["Arad", "Zerind", 75],
    ["Bucharest", "Fagaras", 211], ["Bucharest", "Giurgiu", 90], ["Bucharest", "Pitesti", 101],
    ["Bucharest", "Urziceni", 85], ["Craiova", "Drobeta", 120], ["Craiova", "Pitesti", 138],
    ["Craiova", "Rimnicu Vilcea", 146], ["Drobeta", "Mehadia", 75], ["Eforie", "Hirsova", 86],
    ["Fagaras", "Sibiu", 99], ["Hirsova", "Urziceni", 98], ["Iasi", "Neamt", 87],
    ["Iasi", "Vaslui", 92], ["Lugoj", "Mehadia", 70], ["Lugoj", "Timisoara", 111],
    ["Oradea", "Sibiu", 151], ["Oradea", "Zerind", 71], ["Pitesti", "Rimnicu Vilcea", 97],
    ["Rimnicu Vilcea", "Sibiu", 80], ["Urziceni", "Vaslui", 142],
];
const TO_BUCHAREST = #{
    Arad: 366, Bucharest: 0, Craiova: 160, Drobeta: 242, Eforie: 161, Fagaras: 176, Giurgiu: 77,
    Hirsova: 151, Iasi: 226, Lugoj: 244, Mehadia: 241, Neamt: 234, Oradea: 380, Pitesti: 100,
    "Rimnicu Vilcea": 193, Sibiu: 253, Timisoara: 329, Urziceni: 80, Vaslui: 199, Zerind: 374,
};
fn roads(town) {
    if !(town in TO_BUCHAREST) { throw "there is no such town"; }
    let lengths = #{};
    for road in ROADS {
        if road[0] == town { lengths[road[1]] = road[2]; }
        if road[1] == town { lengths[road[0]] = road[2]; }
    }
    lengths
}
fn start() { "Arad" }
fn is_goal(s) { s == "Bucharest" }
fn moves(s) {
    let towns = #{};
    for town in roads(s).keys() { towns[town] = town; }
    towns
}
fn cost(s, key, next) { roads(s)[next] }
// A heuristic: --estimate 'straight_line(state)'
fn straight_line(s) { TO_BUCHAREST[s] }
