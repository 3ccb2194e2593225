"""A bot that plays over HTTP has the route search too."""

from wardroom import bots


def test_routes_come_from_a_view_that_the_server_sent(client):
    made = client.post("/api/tables", json={"game": "olympics", "ships": ["orion 0113 B"]}).json()
    path, headers = f"/api/tables/{made['id']}", {"Authorization": f"Bearer {made['seats']['Red']}"}

    def give(order):
        decision = client.get(path, headers=headers).json()["decision"]
        client.post(f"{path}/orders", json={"decision": decision, "order": order}, headers=headers)
        return client.get(path, headers=headers).json()

    route = bots.routes(give("energy speed 12"))[20]
    assert give(route["order"])["units"]["Red"]["hex"] == route["hex"]

    plan = client.post(f"{path}/previews/plan", json={"stops": ["ahead"]}, headers=headers).json()
    reach = client.post(f"{path}/previews/reach", json={"stops": ["ahead"]}, headers=headers).json()
    assert (plan["order"], reach["kept"]) == ("route ahead", 1)
